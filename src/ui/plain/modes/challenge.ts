import { ChallengeMatch } from '../../../session/modes/challenge/challenges.js';
import {
  describeHuntGoal,
  describeHunt,
  describeStage,
  lineToSend,
} from '../../../text/modes/challenge.js';
import type { Context } from '../commands.js';
import { Narrator, volleyLines } from '../narrator.js';
import { battleMode } from './battle.js';
import type { ModeHooks } from './mode.js';

/** A battle whose ends differ: each stage may finish with a line to send. */
export function challengeMode(context: Context): ModeHooks {
  const { io, match } = context;
  const battle = battleMode(context);
  const shots = new Narrator(io);
  let toldOf = '';
  const tellLine = (): void => {
    const send = lineToSend(match, io.settings.current());
    io.say(...(send ? [send.heading, send.line, send.note] : ['There is no line to send yet.']));
  };
  return {
    introduction(view) {
      const { game } = view;
      const { stage } = view.challenge!;
      const isShown = stage === 'result' && (match as ChallengeMatch).isNews;
      const start = game.volleys.length === 0 || isShown ? [describeStage(view)] : [];
      const goal = stage === 'hunt' && !game.outcome ? [describeHuntGoal(view)] : [];
      const played = isShown ? game.volleys.flatMap((volley) => volleyLines(io, view, volley)) : [];
      return [...battle.introduction(view), ...start, ...goal, ...played];
    },
    narrate: (view) => (view.game.solo ? shots.catchUp(view) : battle.narrate(view)),
    prompt(view) {
      const { id, challenge } = view;
      const { stage, isOwnMove } = challenge!;
      if (stage === 'result' || isOwnMove) return battle.prompt(view);
      if (toldOf !== id) tellLine();
      toldOf = id;
      if (stage === 'battle') return battle.prompt(view);
      return { text: 'Type line to see it again, home or quit.' };
    },
    onLine(line) {
      const { stage, isOwnMove } = match.view().challenge!;
      if (stage !== 'offer' || isOwnMove) return battle.onLine(line);
      if (line) io.say('Your friend moves first. To open their reply, go home and paste it.');
    },
    ownCommands: [{ pattern: /^line$/, help: 'line: the line to send, again', run: tellLine }],
    async ending(view) {
      if (view.game.solo) io.say(describeHunt(view));
      else await battle.ending(view);
    },
  };
}
