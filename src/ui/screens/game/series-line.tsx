import { useMemo, type ReactElement } from 'react';
import type { MatchView } from '../../../session/match/view.js';
import { hasRival } from '../../../session/rivals.js';
import { gamesAmong } from '../../../session/summary.js';
import { seriesLine } from '../../../text/rivals.js';
import { useSaves } from '../../hooks/use-saves.js';
import { Paragraph } from '../../kit/index.js';

function Standing({ players }: Pick<MatchView, 'players'>): ReactElement {
  const { saves } = useSaves();
  const line = useMemo(() => saves && seriesLine(gamesAmong(saves), players), [saves, players]);
  return (
    <Paragraph tone="accent" isBold isCentered>
      {line ?? ' '}
    </Paragraph>
  );
}

/** For a result: how the two people stand. Against anyone else it is nothing, and reads no save. */
export function SeriesLine({ view }: { readonly view: MatchView }): ReactElement | null {
  const { players, game } = view;
  // The audit of a network game may overturn its result.
  return hasRival(players) ? <Standing key={game.outcome?.winner} players={players} /> : null;
}
