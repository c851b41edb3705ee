import type { MatchView } from '../session/match/view.js';
import { shellWord } from './words.js';

export const BATTLESHIP = String.raw`
                               |>
                           ____|____
                 (  )          |   _
                  ()      _   [#] | |
                  ___    | |__|_|_| |___
          ___    |   |   |  o  o  o  o  |    ___
    =====(___)___|___|___|______________|___(___)=====
  ____[_______]___________________________[_______]__________
  \                                                    B-10 /
   \    o     o     o     o     o     o     o     o        /
~~~~\_____________________________________________________/~~~~
  ~~~   ~~~~   ~~~   ~~~~   ~~~   ~~~~   ~~~   ~~~~   ~~~   ~~
`.split('\n');

/** `command` gives the whole line to type for a command's words. */
export function farewell(view: MatchView | null, command: (words: string) => string): string[] {
  if (!view?.hasSave || view.saveProblem) return ['Fair winds!'];
  const id = shellWord(view.id);
  return [
    view.game.outcome
      ? `Game saved. Review it with: ${command(`replay ${id}`)}`
      : `Game saved. Resume it with: ${command(`resume ${id}`)}`,
  ];
}
