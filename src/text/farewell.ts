import { commandLine } from '../session/command-line.js';
import type { MatchView } from '../session/match/view.js';
import { shellWord } from './words.js';

export const FAREWELL_SHIP = String.raw`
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

export function farewell(view: MatchView | null): string[] {
  if (!view?.hasSave || view.saveProblem) return ['Fair winds!'];
  const id = shellWord(view.id);
  return [
    view.game.outcome
      ? `Game saved. Review it with: ${commandLine(`replay ${id}`)}`
      : `Game saved. Resume it with: ${commandLine(`resume ${id}`)}`,
  ];
}
