import { useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { useGridControls, type GridView } from '../../ui/kit/shared/grid-screen.js';
import { hasKeys } from '../input.js';
import { TextInput } from './form.js';
import { Frame } from './frame.js';
import { Grid } from './grid.js';
import { Log } from './lists.js';
import type { Props } from './props.js';
import { Panel, Text } from './text.js';

/** Where both grids are large. The style sheet has the same query. */
const WIDE = matchMedia('(min-width: 1000px) and (min-height: 560px)');

function onWideChange(listener: () => void): () => void {
  WIDE.addEventListener('change', listener);
  return () => WIDE.removeEventListener('change', listener);
}

function notesOf({ notes, tone }: GridView): ReactNode {
  return (
    notes && (
      <Panel title={notes.heading} tone={tone}>
        {notes.body}
      </Panel>
    )
  );
}

/** The grid in play comes first and holds still. All else follows it, or stands beside it. */
export function GridScreen(props: Props<'GridScreen'>): ReactElement {
  const { title, progress, grids, inPlay = 0, lead, log, card, dragging } = props;
  const { input, actions, help, prompt, onCell } = useGridControls(props);
  const isWide = useSyncExternalStore(onWideChange, () => WIDE.matches);
  // Under a finger, a sight with nothing to do would only cover the last shot.
  const { mark, hull } = grids[inPlay]!.waters.at(input.cursor);
  const isSpent = (mark ?? hull) && !hasKeys() && actions.some((one) => one.isMain && one.isIdle);
  const draw = (side: number, isSmall = false): ReactElement => (
    <Grid
      {...{ isSmall, dragging }}
      onCell={(cell) => onCell(cell, side, 'left')}
      view={grids[side]!}
      cursor={side === inPlay && input.hasCursor && !isSpent ? input.cursor : null}
    />
  );
  const large = isWide ? [...grids.keys()] : [inPlay];
  const notice = (
    <div className="notice stack" aria-live="polite">
      {input.refusal ? <p className="problem">{input.refusal}</p> : props.notice}
    </div>
  );
  const status = prompt ? (
    <TextInput {...prompt} />
  ) : (
    <>
      {props.status}
      {props.aside && <span>{props.aside}</span>}
    </>
  );
  const kinds = [
    card ? 'large' : 'with-grid',
    large.length > 1 && 'two',
    props.isGridOptional && 'words-first',
    dragging && 'dragging',
  ];
  return (
    <Frame
      kind={kinds.filter(Boolean).join(' ')}
      title={
        <>
          {title[0]} <small>{title.slice(1).join(' · ')}</small>
        </>
      }
      caption={progress && <Text {...progress}>{progress.text}</Text>}
      {...{ actions, help }}
      status={<div className="status">{status}</div>}
    >
      {card ? (
        <>
          {card}
          {notice}
        </>
      ) : (
        <>
          <div className="grids">
            {large.map((side) => (
              <div key={side} className="stack">
                {draw(side)}
                {isWide && notesOf(grids[side]!)}
              </div>
            ))}
          </div>
          <div className="side stack" tabIndex={0}>
            {lead}
            {notice}
            {!log && props.children}
            {!isWide && <div className={log && 'brief'}>{notesOf(grids[inPlay]!)}</div>}
            <div className="beside">
              {large.length < grids.length && draw(1 - inPlay, true)}
              {log && <Log entries={log} />}
            </div>
            {log && props.children}
          </div>
        </>
      )}
    </Frame>
  );
}
