import { Box } from 'ink';
import type { ReactElement } from 'react';
import { inColumn } from '../../text/columns.js';
import { percent } from '../../text/words.js';
import type { Action } from '../actions.js';
import { Clickable } from '../host/hooks.js';
import type { Color } from '../theme/colors.js';
import { useRows } from './area.js';
import { Badge, Line, Text, type Look } from './text.js';
import { rowsNeeded, useWidth } from './window.js';
import { nameOf } from './wording.js';

const BAR = 12;

export function Progress({ label, share }: { label: string; share: number }): ReactElement {
  const done = Math.round(share * BAR);
  return (
    <Line tone="dim">
      {label} <Text tone="accent">{'━'.repeat(done)}</Text>
      {'─'.repeat(BAR - done)} {percent(share)}
    </Line>
  );
}

// The longest label, so that the bar holds still.
const LABEL_COLUMNS = 27;

interface TimelineProps {
  readonly label: string;
  readonly at: number;
  readonly end: number;
  readonly marked: readonly number[];
  readonly onSeek: (at: number) => void;
}

/** A label, and a bar that shows how far it is and can be clicked. */
export function Timeline({ label, at, end, marked, onSeek }: TimelineProps): ReactElement {
  const last = useWidth() - LABEL_COLUMNS - 1;
  const columnOf = (one: number): number => (end === 0 ? last : Math.round((one / end) * last));
  const head = columnOf(at);
  const crosses = new Set(marked.map(columnOf));
  const charAt = (x: number): string =>
    x === head ? '●' : crosses.has(x) ? '×' : x < head ? '━' : '─';
  const runs = Array.from({ length: last + 1 }, (_, x) => charAt(x))
    .join('')
    .match(/×+|─+|[━●]+/g)!;
  return (
    <Box>
      <Box width={LABEL_COLUMNS}>
        <Badge>{label}</Badge>
      </Box>
      <Clickable flexShrink={0} onClick={({ x }) => onSeek(Math.round((x / last) * end))}>
        <Text>
          {runs.map((run, order) => (
            <Text key={order} tone={run[0] === '×' ? 'bad' : run[0] === '─' ? 'border' : 'accent'}>
              {run}
            </Text>
          ))}
        </Text>
      </Clickable>
    </Box>
  );
}

export const BUTTONS = {
  off: { tone: 'dim', band: 'panel' },
  ready: { tone: 'good', band: 'panel', isBold: true },
  chosen: { tone: 'onAccent', band: 'accent', isBold: true },
} as const satisfies Record<string, Look>;

interface Ware {
  readonly name: string;
  readonly price: number;
  readonly isChosen: boolean;
  readonly action: Action;
}

interface Purse {
  readonly name: string;
  readonly tone: Color;
  readonly amount: number;
}

interface GaugesProps {
  /** What the purses hold. */
  readonly title: string;
  readonly wares: readonly Ware[];
  /** The first is that of whoever may choose. */
  readonly purses: readonly Purse[];
}

const GAUGE_COLUMNS = { button: 12, least: 7, most: 14 };

/** A button for each thing that has a price, and how near each player is to affording it. */
export function Gauges({ title, wares, purses }: GaugesProps): ReactElement {
  const room = useWidth();
  const own = purses[0]!.amount;
  const labelOf = ({ name, action }: Ware): string => `${nameOf(action)} ${name}`;
  const brief = wares.map(
    (ware) => labelOf(ware) + (own < ware.price ? ` ${own}/${ware.price}` : ''),
  );
  const widths = brief.map((text) => text.length + 2);
  const column = Math.min(
    GAUGE_COLUMNS.most,
    Math.floor((room - GAUGE_COLUMNS.button) / purses.length),
  );
  const [briefRows, tableRows] = [rowsNeeded(widths, room, 0) + 1, wares.length + 1];
  const share = useRows(
    briefRows,
    column < GAUGE_COLUMNS.least ? [] : [{ rank: 'wanted', rows: tableRows }],
  );
  const button = (ware: Ware, text: string): ReactElement => (
    // Brackets tell the chosen one without colour.
    <Text {...BUTTONS[ware.isChosen ? 'chosen' : own >= ware.price ? 'ready' : 'off']}>
      {ware.isChosen ? `[${text}]` : ` ${text} `}
    </Text>
  );
  const heading = (width: number): ReactElement[] =>
    purses.map(({ name, tone, amount }) => {
      const fitted = inColumn(name, width - `:${amount}`.length).trimEnd();
      return (
        <Text key={tone} tone={tone}>
          {inColumn(`${fitted}: ${amount}`, width)}
        </Text>
      );
    });
  if (column < GAUGE_COLUMNS.least || share.height < tableRows) {
    const lead = room >= 30 ? `${title}: ` : '';
    return (
      <Box {...share}>
        <Line tone="dim">
          {lead}
          {heading(Math.min(GAUGE_COLUMNS.most, Math.floor((room - lead.length) / purses.length)))}
        </Line>
        <Box flexWrap="wrap">
          {wares.map((ware, at) => (
            <Clickable key={at} onClick={() => ware.action.run('click', '')}>
              {button(ware, brief[at]!)}
            </Clickable>
          ))}
        </Box>
      </Box>
    );
  }
  const pips = ({ amount, tone }: Purse, { price }: Ware): ReactElement => (
    <Text key={tone} tone={amount >= price ? tone : 'dim'}>
      {'●'.repeat(Math.min(amount, price)).padEnd(price, '○').padEnd(column)}
    </Text>
  );
  return (
    <Box {...share}>
      <Line tone="dim">
        {` ${title}`.padEnd(GAUGE_COLUMNS.button)}
        {heading(column)}
      </Line>
      {wares.map((ware, at) => (
        <Clickable key={at} onClick={() => ware.action.run('click', '')}>
          <Line>
            {button(ware, labelOf(ware).padEnd(GAUGE_COLUMNS.button - 3))}{' '}
            {purses.map((purse) => pips(purse, ware))}
          </Line>
        </Clickable>
      ))}
    </Box>
  );
}
