import {
  memo,
  useContext,
  useEffect,
  useId,
  useRef,
  type CSSProperties,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  type RefObject,
} from 'react';
import { formatCell, sameCell, type Cell } from '../../game/cell.js';
import type { CellStyle } from '../../ui/board/cell-style.js';
import { useSettings } from '../../ui/context.js';
import type { Dragging, GridView } from '../../ui/kit/index.js';
import { KeyboardContext } from '../../ui/kit/shared/keys.js';
import { turn } from '../../ui/kit/shared/use-grid-input.js';
import { labelOf, range } from './lists.js';
import { tileOf } from './pictures.js';
import { cssColor, styleOf, type Props } from './props.js';
import { Badge } from './text.js';

const WORDS = {
  ...{ miss: 'miss', splash: 'miss', hit: 'hit', debris: 'sunk', wreck: 'sunk', afloat: 'ship' },
  gilded: 'long ship',
  ...{
    marked: 'marked',
    path: 'marked',
    certain: 'certain ship',
    fits: 'ship in hand',
    clash: 'does not fit',
  },
  ...{ advice: 'advised', warning: 'in question', clue: 'a clue', cursor: '' },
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

/** What a screen does with a touch. They change with every frame, and the grid need not. */
export interface Touches {
  readonly onCell: (cell: Cell, side: number, button: 'left' | 'right') => void;
  readonly dragging: Dragging | undefined;
}

interface GridProps {
  readonly view: GridView;
  readonly side: number;
  readonly cursor: Cell | null;
  readonly isSmall?: boolean;
  readonly touches: RefObject<Touches>;
}

/** A drag goes by where the finger is, since its events stay with the cell where it began. */
function followDrag(
  start: PointerEvent,
  box: DOMRect,
  onMove: (steps: Cell | null, isReleased: boolean) => void,
): void {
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
export const Grid = memo(function Grid({
  view,
  side,
  cursor,
  isSmall,
  touches,
}: GridProps): ReactElement {
  const { title, tone, captions = [], news, active, focus } = view;
  const keyboard = useContext(KeyboardContext);
  const turned = useSettings().letters === 'rows';
  const id = useId();
  const idOf = (cell: Cell): string => id + formatCell(cell);
  const waters = cursor ? view.waters.with([cursor], { sight: 'cursor' }) : view.waters;
  const total = turn({ col: waters.rules.width, row: waters.rules.height }, turned);
  const aimed = cursor && turn(cursor, turned);

  // Only a grid that pans is scrolled: the page must hold still under a finger.
  const inView = (cursor ?? focus) && idOf((cursor ?? focus)!);
  const pane = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [outer, cell] = [pane.current!, inView && document.getElementById(inView)];
    if (!cell) return;
    const [room, box] = [outer, cell].map((one) => one.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
    ];
    const past = (before: number, after: number): number =>
      Math.min(0, before - box.width) + Math.max(0, after);
    outer.scrollBy(
      past(box.left - room.left, box.right - room.right),
      past(box.top - room.top, box.bottom - room.bottom),
    );
  }, [inView]);

  const cellOf = ({ target }: MouseEvent): [Cell, HTMLElement] | [] => {
    const td = (target as Element).closest<HTMLTableCellElement>('td[id]');
    const row = td && (td.parentElement as HTMLTableRowElement).sectionRowIndex;
    return td ? [turn({ col: td.cellIndex - 1, row: row! }, turned), td] : [];
  };
  const hasDragged = useRef(false);
  const press = (event: PointerEvent): void => {
    const [from, td] = cellOf(event);
    hasDragged.current = false;
    if (!from || !td || event.button !== 0 || !touches.current.dragging?.canDrag(from)) return;
    followDrag(event, td.getBoundingClientRect(), (steps, isReleased) => {
      const by = steps && turn(steps, turned);
      const to = by && { col: from.col + by.col, row: from.row + by.row };
      hasDragged.current ||= to !== null && !sameCell(to, from);
      if (hasDragged.current)
        keyboard.tap(() => touches.current.dragging?.onDrag(from, to, isReleased));
    });
  };
  const click = (event: MouseEvent): void => {
    const [cell] = cellOf(event);
    const { dragging, onCell } = touches.current;
    if (!cell || hasDragged.current) return;
    keyboard.tap(() =>
      dragging?.canDrag(cell) ? dragging.onTap(cell) : onCell(cell, side, 'left'),
    );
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
      >
        {tileOf(style, turned)}
      </td>
    );
  };
  const heading = (at: number, isAcross: boolean): ReactElement => (
    <th
      key={`${isAcross}${at}`}
      scope={isAcross ? 'col' : 'row'}
      className={at === aimed?.[isAcross ? 'col' : 'row'] ? 'lit' : undefined}
    >
      {labelOf(at, isAcross !== turned)}
    </th>
  );
  const size = {
    '--cols': total.col,
    '--rows': total.row,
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
          onPointerDown={press}
          onClick={click}
        >
          <thead>
            <tr>
              <td />
              {range(total.col).map((col) => heading(col, true))}
            </tr>
          </thead>
          <tbody>
            {range(total.row).map((row) => (
              <tr key={row}>
                {heading(row, false)}
                {range(total.col).map((col) => draw(col, row))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
});

const UNTOUCHED = { current: { onCell() {}, dragging: undefined } };

export function SmallGrids({ grids }: Props<'SmallGrids'>): ReactElement {
  return (
    <div className="small-grids">
      {grids.map((view, side) => (
        <Grid key={view.title} {...{ view, side }} cursor={null} touches={UNTOUCHED} />
      ))}
    </div>
  );
}
