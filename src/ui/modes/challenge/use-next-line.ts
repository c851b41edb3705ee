import type { ChallengeMatch } from '../../../session/modes/challenge/challenges.js';
import { describeWaiting, inWords } from '../../../text/modes/challenge-lines.js';
import { useAsk } from '../../hooks/use-ask.js';
import { useOpenGame } from '../../hooks/use-open-game.js';

interface NextLine {
  readonly label: string;
  readonly note: string;
  readonly run: () => void;
}

/** The way to the next line of the message that opened this game, if one is waiting. */
export function useNextLine({ arrival }: ChallengeMatch): NextLine | undefined {
  const openGame = useOpenGame();
  const { tell } = useAsk();
  const note = arrival && describeWaiting(arrival);
  if (!note) return undefined;
  return {
    label: 'open the next',
    note,
    run: () => openGame((saves) => inWords(arrival.openNext(saves)), tell('Challenge')),
  };
}
