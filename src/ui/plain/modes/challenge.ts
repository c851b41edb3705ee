import type { ChallengeMatch } from '../../../session/modes/challenge/challenges.js';
import { describeWaiting, inWords } from '../../../text/modes/challenge-lines.js';
import {
  describeArrival,
  describeHuntGoal,
  describeHunt,
  describeStage,
  lineToSend,
} from '../../../text/modes/challenge.js';
import { COMMANDS, helpFor, playOrRefuse, type Context, type Next } from '../commands.js';
import { Narrator, volleyLines } from '../narrator.js';
import { readSaves } from '../read-saves.js';
import { battleMode } from './battle.js';
import type { ModeHooks } from './mode.js';

/** A battle whose ends differ: each stage may finish with a line to send. */
export function challengeMode(context: Context): ModeHooks {
  const { io, games } = context;
  const match = context.match as ChallengeMatch;
  const battle = battleMode(context);
  const shots = new Narrator(io);
  let toldOf = '';
  const tellLine = (): void => {
    const send = lineToSend(match, io.settings.current());
    io.say(...(send ? [send.heading, send.line, send.note] : ['There is no line to send yet.']));
    match.markSent();
  };
  const tellWaiting = (): void => {
    const waiting = match.arrival && describeWaiting(match.arrival);
    if (waiting) io.say(`${waiting} To go on, type next.`);
  };
  const openNext = async (): Promise<Next> => {
    const { arrival } = match;
    if (!arrival?.waiting.length) return io.say('No other line is waiting.');
    if (match.view().challenge!.isOwnMove) return io.say('Finish this game first.');
    return playOrRefuse(io, inWords(arrival.openNext(await readSaves(io, games))));
  };
  const ownCommands = [
    { pattern: /^line$/, help: 'line: the line to send, again', run: tellLine },
    { pattern: /^next$/, help: 'next: the next line of the same message', run: openNext },
  ];
  return {
    introduction(view) {
      const { game } = view;
      const { stage } = view.challenge!;
      const isShown = stage === 'result' && match.arrival !== null;
      const start = game.volleys.length === 0 || isShown ? [describeStage(view)] : [];
      const goal = stage === 'hunt' && !game.outcome ? [describeHuntGoal(view)] : [];
      const played = isShown ? game.volleys.flatMap((volley) => volleyLines(io, view, volley)) : [];
      return [
        ...battle.introduction(view),
        ...describeArrival(match),
        ...start,
        ...goal,
        ...played,
      ];
    },
    narrate: (view) => (view.game.solo ? shots.catchUp(view) : battle.narrate(view)),
    prompt(view) {
      const { id, challenge } = view;
      const { stage, isOwnMove } = challenge!;
      if (isOwnMove) return battle.prompt(view);
      if (toldOf !== id) {
        if (stage !== 'result') tellLine();
        tellWaiting();
      }
      toldOf = id;
      if (stage === 'battle' || stage === 'result') return battle.prompt(view);
      return { text: 'Type line to see it again, home or quit.' };
    },
    onLine(line) {
      const { stage, isOwnMove } = match.view().challenge!;
      if (stage !== 'offer' || isOwnMove) return battle.onLine(line);
      if (line) io.say('Your friend moves first. To open their reply, go home and paste it.');
    },
    ownCommands,
    overrides: {
      help() {
        const { stage, isOwnMove } = match.view().challenge!;
        if (isOwnMove) return COMMANDS.help.run(context);
        // Until the friend answers, there is nothing to place or fire at.
        if (stage === 'offer' || stage === 'hunt') io.say(...helpFor(['fleet', 'home', 'quit']));
        else COMMANDS.help.run(context);
        io.say(...ownCommands.map(({ help }) => help));
      },
      rematch: () => (match.hasRematchWaiting ? openNext() : COMMANDS.rematch.run(context)),
    },
    async ending(view) {
      if (view.game.solo) io.say(describeHunt(view));
      else await battle.ending(view);
    },
  };
}
