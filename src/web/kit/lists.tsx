import { Fragment, type ReactElement } from 'react';
import type { Piece } from '../../ui/kit/index.js';
import { turn, useAxes } from '../../ui/kit/shared/axes.js';
import { Button } from './button.js';
import { styleOf, type Props } from './props.js';
import { Paragraph } from './text.js';

function itemsOf(pieces: readonly Piece[]): ReactElement[] {
  return pieces.map(({ text, ...look }, at) => (
    <li key={at} style={styleOf(look)}>
      {text}
    </li>
  ));
}

const LOG_ENTRIES = 8;

/** The latest first, nearest the grid. A screen reader says each entry as it is added. */
export function Log({ entries }: Props<'Log'>): ReactElement {
  const keyOf = (at: number): string => {
    const { text } = entries[at]!;
    return text + entries.slice(0, at).filter((one) => one.text === text).length;
  };
  return (
    <div className="log" role="log">
      {entries
        .map(({ text, ...look }, at) => (
          <Paragraph key={keyOf(at)} {...look}>
            {text}
          </Paragraph>
        ))
        .slice(-LOG_ENTRIES)}
    </div>
  );
}

export function List({ items }: Props<'List'>): ReactElement {
  return <ul className="list">{itemsOf(items)}</ul>;
}

const LATEST = 8;

export function Latest({ lists }: Props<'Latest'>): ReactElement {
  return (
    <div className="latest">
      {lists.map(({ heading, items }, at) => (
        <ul key={at}>{itemsOf([...(heading ? [heading] : []), ...items.slice(-LATEST)])}</ul>
      ))}
    </div>
  );
}

export function Facts({ facts }: Props<'Facts'>): ReactElement {
  return (
    <dl>
      {facts.map(([label, value], at) => (
        <Fragment key={at}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Beads({ beads }: Props<'Beads'>): ReactElement {
  const named = beads.map((bead) => ({ ...bead, text: `${bead.name} ${bead.text}` }));
  return <ul className="beads">{itemsOf(named)}</ul>;
}

export function TextGrid({ grid, markOf }: Props<'TextGrid'>): ReactElement {
  const { across, down, turned } = useAxes(grid);
  const cell = (col: number, row: number): ReactElement => {
    const { text, ...look } = markOf(turn({ col, row }, turned));
    return (
      <td key={col} style={styleOf(look)}>
        {text}
      </td>
    );
  };
  return (
    <table className="text-grid">
      <tbody>
        <tr>
          <td />
          {across.map((label) => (
            <th key={label}>{label}</th>
          ))}
        </tr>
        {down.map((label, row) => (
          <tr key={row}>
            <th>{label}</th>
            {across.map((_, col) => cell(col, row))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Calendar({ weekdays, weeks, chosen, onDay }: Props<'Calendar'>): ReactElement {
  return (
    <div className="calendar">
      {['', ...weekdays].map((name) => (
        <small key={name}>{name}</small>
      ))}
      {weeks.map(({ month, days }, at) => (
        <Fragment key={at}>
          <small>{month}</small>
          {days.map(({ date, number, result }) => (
            <Button
              key={date}
              style={styleOf(result ? { tone: 'onAccent', band: result.tone } : {})}
              title={date}
              aria-pressed={date === chosen}
              disabled={!onDay || !number}
              onPress={() => onDay!(date)}
            >
              {number}
              <small>{result && result.figure + result.mark}</small>
            </Button>
          ))}
        </Fragment>
      ))}
    </div>
  );
}
