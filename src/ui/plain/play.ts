import { phaseOf, turnsLeft, volleySize } from '../../game/game.js';
import type { Seat } from '../../game/seat.js';
import { typedWords } from '../../game/typed.js';
import type { Games } from '../../session/games.js';
import type { Match } from '../../session/match/match.js';
import { isAuditDue, seatToAct, soleHuman, type MatchView } from '../../session/match/view.js';
import { MENU } from '../../text/battle.js';
import { describeWait } from '../../text/network.js';
import { count } from '../../text/words.js';
import { parseCommand } from './commands.js';
import { Quit, type Dialogue, type ReadOptions } from './dialogue.js';
import { Narrator } from './narrator.js';
import { fireByLine, positionsWanted, runCommand } from './orders.js';
import { confirmIfComplete, isSecret, placeByLine, placingPrompt } from './placing.js';
import { fleetReport } from './reports.js';
import { tellSkill } from './review.js';

// How long to hold the next line for a reply that an honest program sends at once.
const REPLY_WAIT_MS = 3000;

/** Whether it is for the other side of a network game to act. */
function isWaiting(view: MatchView): boolean {
  if (view.game.outcome) return view.remote?.rematch === 'asked';
  return seatToAct(view) === null || view.remote?.link === 'inviting';
}

/** Whether a script's line keeps for its turn. A person is told at once that it is too soon. */
function keeps(view: MatchView, line: string): boolean {
  const name = parseCommand(line)?.name;
  if (view.remote?.link === 'closed') return false;
  if (name === 'say') return view.remote?.link === 'inviting';
  if (name === 'resign') return phaseOf(view.game) === 'placing' || view.game.outcome !== null;
  return [undefined, 'launch', 'rematch', 'replay'].includes(name);
}

/** Differs whenever the prompt on show has gone out of date. */
function situation(view: MatchView): string {
  const { id, game, remote, saveProblem } = view;
  const awaited = remote && isWaiting(view) && describeWait(view);
  const ending = [remote?.verdict?.kind, remote?.rematch];
  return [id, phaseOf(game), awaited, game.volleys.length, saveProblem, ...ending].join();
}

async function untilChange<T>(
  match: Match,
  wait: (changed: AbortSignal) => Promise<T>,
): Promise<T> {
  const before = situation(match.view());
  const changed = new AbortController();
  const unsubscribe = match.subscribe(() => {
    if (situation(match.view()) !== before) changed.abort();
  });
  try {
    return await wait(changed.signal);
  } finally {
    unsubscribe();
  }
}

/** Returns whether the reply came. */
function awaitReply(match: Match): Promise<boolean> {
  return untilChange(
    match,
    (changed) =>
      new Promise((resolve) => {
        const timer = setTimeout(resolve, REPLY_WAIT_MS, false);
        changed.addEventListener('abort', () => {
          clearTimeout(timer);
          resolve(true);
        });
      }),
  );
}

/** `Fire?`, and only what could not be guessed: whose turn, how many shots, and the last turns. */
function briefPrompt({ game, players }: MatchView, seat: Seat): string {
  const who = soleHuman(players) === null ? `${players[seat].name}, fire` : 'Fire';
  const shots = volleySize(game, seat);
  const turns = turnsLeft(game, seat) ?? Infinity;
  const left = turns <= 5 || turns % 10 === 0 ? `${count(turns, 'turn')} left. ` : '';
  return `${left}${who}${shots > 1 ? ` ${shots}` : ''}?`;
}

function nextPrompt(io: Dialogue, view: MatchView): [string, ReadOptions] {
  const { game, players } = view;
  const seat = seatToAct(view);
  if (isWaiting(view)) {
    return [describeWait(view), { takes: (line) => io.isLive || !keeps(view, line) }];
  }
  if (seat === null) {
    const choices = io.isBrief
      ? 'Rematch, replay, home or quit?'
      : 'Type rematch, replay, home, or: 2 scores, 3 boards, 4 quit';
    return [`Game over. ${choices}`, {}];
  }
  if (io.isBrief) return [briefPrompt(view, seat), {}];
  const turns = turnsLeft(game, seat);
  const left = turns === null ? '' : ` (${count(turns, 'turn')} left)`;
  const menu = `Type ${positionsWanted(view)}, or: ${MENU.join(', ')}`;
  return [`${players[seat].name} to fire${left}. ${menu}`, {}];
}

export async function offerRetry(io: Dialogue, match: Match, problem: string): Promise<void> {
  io.say(problem);
  const prompt = 'Nothing is lost. Mend that and type retry, or quit.';
  const line = await untilChange(match, (signal) => io.prompt(prompt, { signal }));
  if (line === null) return;
  if (parseCommand(line)?.name === 'quit') throw new Quit();
  if (/^(retry|)$/.test(typedWords(line))) match.retrySave();
}

/** One prompt and its answer. */
async function exchange(io: Dialogue, match: Match, games: Games): Promise<'home' | null> {
  const view = match.view();
  const placing = phaseOf(view.game) === 'placing';
  const placer = placing && !isWaiting(view) ? seatToAct(view) : null;
  if (placer !== null && confirmIfComplete(match, placer)) {
    const placed = match.person(placer).view();
    const ready = `${view.players[placer].name} is ready.`;
    if (placed.game.ready[placer]) io.say(isSecret(view) ? ready : fleetReport(placed, placer));
    return null;
  }
  const [prompt, options] =
    placer === null
      ? nextPrompt(io, view)
      : [
          placingPrompt(match.person(placer).view(), placer, io.isBrief),
          { secret: isSecret(view) },
        ];
  const line = await untilChange(match, (signal) => io.prompt(prompt, { ...options, signal }));
  if (!line) return null;
  const command = parseCommand(line);
  if (command) return runCommand(io, match, command, games);
  if (placer === null) {
    if (placing) io.say('There is nothing to place or fire at yet.');
    else fireByLine(io, match, line);
    return null;
  }
  const remark = placeByLine(match, placer, line);
  if (remark) io.say(remark);
  return null;
}

/** Plays until the player asks for the main menu. */
export async function play(io: Dialogue, match: Match, games: Games): Promise<void> {
  const narrator = new Narrator(io, games.settings.current().bell);
  narrator.catchUp(match.view());
  const unsubscribe = match.subscribe(() => narrator.catchUp(match.view()));
  match.start({ pauseMs: 0 });
  let waitedOut = '';
  let coached = '';
  try {
    for (;;) {
      const view = match.view();
      const answerDue = view.remote?.link === 'connected' && phaseOf(view.game) === 'answering';
      const computerTurn = match.hurry();
      if (view.saveProblem) await offerRetry(io, match, view.saveProblem);
      else if (computerTurn) await computerTurn;
      else if ((answerDue || isAuditDue(view)) && waitedOut !== situation(view)) {
        if (!(await awaitReply(match))) waitedOut = situation(view);
      } else {
        if (view.game.outcome) narrator.tellResult(view);
        if (view.game.outcome && coached !== view.id) {
          coached = view.id;
          await tellSkill(io, games, view);
        }
        if ((await exchange(io, match, games)) === 'home') return;
      }
    }
  } finally {
    unsubscribe();
    match.close();
  }
}
