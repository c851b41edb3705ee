import {
  useContext,
  useEffect,
  useId,
  useRef,
  type CSSProperties,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { formatCell, sameCell, type Cell } from '../../game/cell.js';
import type { CellStyle } from '../../ui/board/cell-style.js';
import { useLatest } from '../../ui/hooks/use-latest.js';
import type { Dragging, GridView } from '../../ui/kit/index.js';
import { turn, useAxes } from '../../ui/kit/shared/axes.js';
import { KeyboardContext } from '../../ui/kit/shared/keys.js';
import { tileOf } from './pictures.js';
import { cssColor, styleOf, type Props } from './props.js';
import { Badge } from './text.js';

const WORDS = {
  miss: 'miss',
  splash: 'miss',
  hit: 'hit',
  debris: 'sunk',
  wreck: 'sunk',
  afloat: 'ship',
  gilded: 'long ship',
  marked: 'marked',
  path: 'marked',
  certain: 'certain ship',
  fits: 'ship in hand',
  clash: 'does not fit',
  advice: 'advised',
  warning: 'in question',
  clue: 'a clue',
  cursor: '',
};

/** For a screen reader. */
function describeCell(cell: Cell, { mark, hull, calm, heat, sight }: CellStyle): string {
  const state = mark ?? hull?.state;
  const words = [
    state ? WORDS[state] : calm ? 'empty' : 'untried',
    heat && `${heat.percent}%`,
    sight && WORDS[sight],
  ];
  return [formatCell(cell), ...words.filter(Boolean)].join(', ');
}

interface GridProps {
  readonly view: GridView;
  readonly cursor?: Cell | null;
  readonly isSmall?: boolean;
  readonly onCell?: (cell: Cell) => void;
  readonly dragging?: Dragging | undefined;
}

/** A drag goes by where the finger is, since its events stay with the cell where it began. */
function followDrag(
  start: PointerEvent,
  onMove: (steps: Cell | null, isReleased: boolean) => void,
): void {
  const box = start.currentTarget.getBoundingClientRect();
  const ended = new AbortController();
  const follow = ({ type, pointerId, clientX, clientY }: globalThis.PointerEvent): void => {
    if (pointerId !== start.pointerId) return;
    if (type !== 'pointermove') ended.abort();
    const steps = {
      col: Math.floor((clientX - box.left) / box.width),
      row: Math.floor((clientY - box.top) / box.height),
    };
    onMove(type === 'pointercancel' ? null : steps, type !== 'pointermove');
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, follow, ended);
}

/** A table of named cells. It is given styles and reports touches; it knows no rules. */
export function Grid({ view, cursor, isSmall, onCell, dragging }: GridProps): ReactElement {
  const { title, tone, captions = [], news, active, focus } = view;
  const keyboard = useContext(KeyboardContext);
  const { across, down, turned } = useAxes(view.waters.rules);
  const id = useId();
  const idOf = (cell: Cell): string => id + formatCell(cell);
  const waters = cursor ? view.waters.with([cursor], { sight: 'cursor' }) : view.waters;
  const aimed = cursor && turn(cursor, turned);

  // Only a grid that pans is scrolled: the page must hold still under a finger.
  const inView = (cursor ?? focus) && idOf((cursor ?? focus)!);
  const pane = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [outer, cell] = [pane.current!, inView && document.getElementById(inView)];
    if (!cell) return;
    const [room, box] = [outer.getBoundingClientRect(), cell.getBoundingClientRect()];
    const past = (before: number, after: number): number =>
      Math.min(0, before - box.width) + Math.max(0, after);
    outer.scrollBy(
      past(box.left - room.left, box.right - room.right),
      past(box.top - room.top, box.bottom - room.bottom),
    );
  }, [inView]);

  // A drag outlasts the render in which it began.
  const latest = useLatest(dragging);
  const hasDragged = useRef(false);
  const press = (from: Cell, event: PointerEvent): void => {
    hasDragged.current = false;
    if (event.button !== 0 || !dragging?.canDrag(from)) return;
    followDrag(event, (steps, isReleased) => {
      const by = steps && turn(steps, turned);
      const to = by && { col: from.col + by.col, row: from.row + by.row };
      hasDragged.current ||= to !== null && !sameCell(to, from);
      if (hasDragged.current) keyboard.tap(() => latest.current?.onDrag(from, to, isReleased));
    });
  };
  const click = (cell: Cell): void => {
    if (hasDragged.current) return;
    keyboard.tap(() => (dragging?.canDrag(cell) ? dragging.onTap(cell) : onCell?.(cell)));
  };

  const draw = (col: number, row: number): ReactElement => {
    const cell = turn({ col, row }, turned);
    const style = waters.at(cell);
    return (
      <td
        key={col}
        id={idOf(cell)}
        className={style.hull && 'hull'}
        aria-label={describeCell(cell, style)}
        onPointerDown={(event) => press(cell, event)}
        onClick={() => click(cell)}
      >
        {tileOf(style, turned)}
      </td>
    );
  };
  const heading = (label: string, scope: 'col' | 'row', at: number): ReactElement => (
    <th key={label} scope={scope} className={at === aimed?.[scope] ? 'lit' : undefined}>
      {label}
    </th>
  );
  const size = {
    '--cols': across.length,
    '--rows': down.length,
    '--active': cssColor(active ?? 'border'),
  };
  return (
    <section className={isSmall ? 'grid small' : 'grid'} style={size as CSSProperties}>
      <p>
        <b style={styleOf({ tone })}>{title}</b>{' '}
        {news ? <Badge tone="bad">{news[0]}</Badge> : <small>{captions.join(' · ')}</small>}
      </p>
      <div className="pane" ref={pane}>
        <table
          role="grid"
          tabIndex={0}
          data-repeats={!isSmall || undefined}
          aria-label={title}
          aria-activedescendant={cursor ? idOf(cursor) : undefined}
        >
          <thead>
            <tr>
              <td />
              {across.map((label, col) => heading(label, 'col', col))}
            </tr>
          </thead>
          <tbody>
            {down.map((label, row) => (
              <tr key={row}>
                {heading(label, 'row', row)}
                {across.map((_, col) => draw(col, row))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

export function SmallGrids({ grids }: Props<'SmallGrids'>): ReactElement {
  return (
    <div className="small-grids">
      {grids.map((view) => (
        <Grid key={view.title} view={view} />
      ))}
    </div>
  );
}
