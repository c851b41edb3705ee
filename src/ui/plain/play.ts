import { typedWords } from '../../game/typed.js';
import type { Match } from '../../session/match/match.js';
import { COMMANDS, parseCommand, type Context, type Next } from './commands.js';
import { Quit, type Dialogue } from './dialogue.js';
import type { ModeHooks } from './modes/mode.js';
import { PLAIN_MODES } from './modes/table.js';
import { awaitReply, isReplyDue, situation, untilChange } from './waiting.js';

async function offerRetry(io: Dialogue, match: Match, problem: string): Promise<void> {
  io.say(problem);
  const prompt = 'Nothing is lost. Mend that and type retry, or quit.';
  const line = await untilChange(match, (signal) => io.prompt(prompt, { signal }));
  if (line === null) return;
  if (parseCommand(line)?.name === 'quit') throw new Quit();
  if (/^(retry|)$/.test(typedWords(line))) match.retrySave();
}

function runLine(shared: Context, mode: ModeHooks, line: string): Next | Promise<Next> {
  const isCommand = (text: string): boolean =>
    parseCommand(text) !== null ||
    (mode.ownCommands ?? []).some(({ pattern }) => pattern.test(typedWords(text)));
  const context = { ...shared, isCommand };
  for (const { pattern, run } of mode.ownCommands ?? []) {
    const found = pattern.exec(typedWords(line));
    if (found) return run(context, found[1] ?? '');
  }
  const command = parseCommand(line);
  if (!command) return mode.onLine(line);
  const run = mode.overrides?.[command.name] ?? COMMANDS[command.name].run;
  return run(context, command.rest);
}

/** One prompt and its answer. Returns where the player asked to go, if anywhere. */
async function promptAndRun(context: Context, mode: ModeHooks): Promise<Match | 'home' | null> {
  const { io, match } = context;
  const line = await untilChange(match, async (signal) => {
    const prompt = await mode.prompt(match.view());
    return prompt && io.prompt(prompt.text, { ...prompt, signal });
  });
  if (line === null) return null;
  let next = await runLine(context, mode, line);
  while (typeof next === 'object') {
    if ('play' in next) return next.play;
    next = await runLine(context, mode, next.instead);
  }
  return next ?? null;
}

/** Plays a game of any mode, and its rematches, until the player asks for another or the main menu. */
export async function play(context: Context): Promise<Match | null> {
  const { io, match } = context;
  const mode = PLAIN_MODES[match.view().mode](context);
  let introducedId = '';
  let endedId = '';
  let waitedOut = '';
  const narrate = (): void => {
    const view = match.view();
    if (view.id !== introducedId) io.say(...mode.introduction(view));
    introducedId = view.id;
    mode.narrate?.(view);
  };
  narrate();
  const unsubscribe = match.subscribe(narrate);
  match.start({ pauseMs: 0 });
  try {
    for (;;) {
      const view = match.view();
      const computerTurn = match.hurry();
      if (view.saveProblem) await offerRetry(io, match, view.saveProblem);
      else if (computerTurn) await computerTurn;
      else if (isReplyDue(view) && waitedOut !== situation(view)) {
        if (!(await awaitReply(match))) waitedOut = situation(view);
      } else {
        if (view.game.outcome && endedId !== view.id) {
          endedId = view.id;
          await mode.ending?.(view);
        }
        const next = await promptAndRun(context, mode);
        if (next) return next === 'home' ? null : next;
      }
    }
  } finally {
    unsubscribe();
    match.close();
  }
}
