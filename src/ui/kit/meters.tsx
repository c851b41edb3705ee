import { Box } from 'ink';
import type { ReactElement } from 'react';
import { drawnHeading, HEADINGS, type Heading } from '../../game/weapons.js';
import { inColumn } from '../../text/columns.js';
import { percent } from '../../text/words.js';
import type { Action } from '../actions.js';
import { Clickable } from '../host/hooks.js';
import type { Color } from '../theme/colors.js';
import { useRows } from './area.js';
import { useIsTurned } from './shared/axes.js';
import { ARROWS } from './shared/captions.js';
import { Badge, CHOSEN, Line, nameOf, Pieces, Text, type Look } from './text.js';
import { rowsNeeded, useWidth } from './window.js';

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
const BAR_TONES: Record<string, Color> = {
  '×': 'bad',
  '─': 'border',
  '━': 'accent',
  '●': 'accent',
};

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
  const bar = Array.from({ length: last + 1 }, (_, x) => charAt(x)).join('');
  const runs = bar.match(/×+|─+|[━●]+/g)!.map((text) => ({ text, tone: BAR_TONES[text[0]!] }));
  return (
    <Box>
      <Box width={LABEL_COLUMNS}>
        <Badge>{label}</Badge>
      </Box>
      <Clickable flexShrink={0} onClick={({ x }) => onSeek(Math.round((x / last) * end))}>
        <Pieces pieces={runs} />
      </Clickable>
    </Box>
  );
}

/** Brackets tell the chosen one without colour. */
function button(text: string, isChosen: boolean, isReady = true): ReactElement {
  const look: Look = { tone: isReady ? 'good' : 'dim', band: 'panel', isBold: isReady };
  return <Text {...(isChosen ? CHOSEN : look)}>{isChosen ? `[${text}]` : ` ${text} `}</Text>;
}

interface HeadingsProps {
  readonly chosen: Heading;
  readonly onPick: (heading: Heading) => void;
}

/** A button for each way across the grid, which points as the grid is drawn. */
export function Headings({ chosen, onPick }: HeadingsProps): ReactElement {
  const turned = useIsTurned();
  return (
    <Box flexShrink={0}>
      {HEADINGS.map((heading) => (
        <Clickable key={heading} onClick={() => onPick(heading)}>
          {button(ARROWS[drawnHeading(heading, turned)]!, heading === chosen)}
        </Clickable>
      ))}
    </Box>
  );
}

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
  const briefOf = (ware: Ware): string =>
    labelOf(ware) + (own < ware.price ? ` ${own}/${ware.price}` : '');
  const widths = wares.map((ware) => briefOf(ware).length + 2);
  const column = Math.min(
    GAUGE_COLUMNS.most,
    Math.floor((room - GAUGE_COLUMNS.button) / purses.length),
  );
  const tableRows = column < GAUGE_COLUMNS.least ? Infinity : wares.length + 1;
  const share = useRows(rowsNeeded(widths, room, 0) + 1, [{ rank: 'wanted', rows: tableRows }]);
  // Short of room for a table, the buttons run on, and each says what it lacks.
  const isTable = share.height >= tableRows;
  const briefLead = room >= 30 ? `${title}: ` : '';
  const lead = isTable ? ` ${title}`.padEnd(GAUGE_COLUMNS.button) : briefLead;
  const width = Math.min(GAUGE_COLUMNS.most, Math.floor((room - lead.length) / purses.length));
  const heading = ({ name, tone, amount }: Purse): ReactElement => (
    <Text key={tone} tone={tone}>
      {inColumn(`${inColumn(name, width - `: ${amount}`.length).trimEnd()}: ${amount}`, width)}
    </Text>
  );
  const labelFor = (ware: Ware): string =>
    isTable ? labelOf(ware).padEnd(GAUGE_COLUMNS.button - 3) : briefOf(ware);
  const pips = ({ amount, tone }: Purse, { price }: Ware): ReactElement => (
    <Text key={tone} tone={amount >= price ? tone : 'dim'}>
      {'●'.repeat(Math.min(amount, price)).padEnd(price, '○').padEnd(width)}
    </Text>
  );
  return (
    <Box {...share}>
      <Line tone="dim">
        {lead}
        {purses.map(heading)}
      </Line>
      <Box flexDirection={isTable ? 'column' : 'row'} flexWrap="wrap">
        {wares.map((ware) => (
          <Clickable key={ware.name} onClick={() => ware.action.run('click', '')}>
            {button(labelFor(ware), ware.isChosen, own >= ware.price)}
            {isTable && <Line> {purses.map((purse) => pips(purse, ware))}</Line>}
          </Clickable>
        ))}
      </Box>
    </Box>
  );
}
