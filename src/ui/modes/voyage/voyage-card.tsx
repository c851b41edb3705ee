import type { ReactElement } from 'react';
import type { VoyageView } from '../../../session/modes/voyage/save.js';
import { voyagesAmong } from '../../../session/modes/voyage/voyages.js';
import { describeBest, describeVoyageScore, voyageToShare } from '../../../text/modes/voyage.js';
import { backAction, mainAction, quitAction, type Action } from '../../actions.js';
import { useGames, useSettings } from '../../context.js';
import { useAsk } from '../../hooks/use-ask.js';
import { useOpenGame } from '../../hooks/use-open-game.js';
import { useSaves } from '../../hooks/use-saves.js';
import {
  Dialog,
  Gap,
  Paragraph,
  Picture,
  Selectable,
  useClipboard,
  useScreens,
} from '../../kit/index.js';
import { DRESSED_SHIP, SINKING_SHIP } from '../../theme/art.js';

/** Opens the voyage's next battle or, once it is over, a new voyage. */
export function useSailOn(voyage: VoyageView, label: string): Action {
  const voyages = useGames().modes.voyage;
  const openGame = useOpenGame();
  const showProblem = useAsk().tell('Voyage');
  return mainAction(label, () =>
    openGame(
      (saves) => (voyage.lives > 0 ? voyages.next(saves, voyage) : voyages.begin()),
      showProblem,
    ),
  );
}

/** A voyage's score, and the lines that let a friend sail it too. */
export function VoyageCard({ voyage }: { readonly voyage: VoyageView }): ReactElement {
  const { back, quit } = useScreens();
  const { saves } = useSaves();
  const lines = voyageToShare(voyage, useSettings().page);
  const copy = useClipboard(lines.join('\n'));
  const sail = useSailOn(voyage, voyage.lives > 0 ? 'carry on' : 'new voyage');
  return (
    <Dialog
      title={`Voyage ${voyage.number}`}
      actions={[sail, copy, backAction(back), quitAction(quit)]}
    >
      <Picture art={voyage.beaten > 0 ? DRESSED_SHIP : SINKING_SHIP} isAfloat />
      <Gap />
      <Paragraph tone="accent" isBold isCentered>
        {describeVoyageScore(voyage)}
      </Paragraph>
      <Paragraph isCentered>{saves && describeBest(voyagesAmong(saves))}</Paragraph>
      <Gap />
      <Paragraph tone="dim">Send this to a friend, who will meet the same enemies:</Paragraph>
      {lines.map((line) => (
        <Selectable key={line} text={line} />
      ))}
      <Paragraph tone="good">{copy.remark}</Paragraph>
    </Dialog>
  );
}
