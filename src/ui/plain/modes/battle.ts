import { chargeFrom, phaseOf, turnsLeft, volleySize } from '../../../game/game.js';
import type { Rules } from '../../../game/rules.js';
import { other, type Seat } from '../../../game/seat.js';
import { typedWords } from '../../../game/typed.js';
import { CHARGES, weaponsReady } from '../../../game/weapons.js';
import {
  isAuditDue,
  seatToAct,
  soleKeyboardSeat,
  type MatchView,
} from '../../../session/match/view.js';
import { remoteSeat } from '../../../session/record.js';
import { hasRival } from '../../../session/rivals.js';
import { gamesAmong } from '../../../session/summary.js';
import { MENU, versus } from '../../../text/battle.js';
import { forfeitNote } from '../../../text/forms/setup.js';
import { describeWait } from '../../../text/network.js';
import { HOW_TO_PLACE, NO_LAST_FLEET, readPlacement } from '../../../text/placing.js';
import { describeRefusal, shipName } from '../../../text/refusals.js';
import { seriesLine } from '../../../text/rivals.js';
import { describeRules, summarizeRules } from '../../../text/rules.js';
import { describeCharge, describeWeapons } from '../../../text/weapons.js';
import { capitalized, count } from '../../../text/words.js';
import { parseCommand, type Context } from '../commands.js';
import type { Dialogue } from '../dialogue.js';
import { fireByLine, positionsWanted } from '../firing.js';
import { Narrator } from '../narrator.js';
import { readSaves } from '../read-saves.js';
import { fleetReport } from '../reports.js';
import { tellSkill } from '../review.js';
import { isWaiting } from '../waiting.js';
import type { ModeHooks, Prompt } from './mode.js';

export function rulesLines(io: Dialogue, rules: Rules): string[] {
  if (!io.isBrief) return describeRules(rules, io.settings.current().letters);
  return [
    summarizeRules(rules),
    `Grid ${rules.width} by ${rules.height}. Type a position, status or help.`,
    ...describeWeapons(rules),
  ];
}

function introduction(io: Dialogue, { id, game, players, remote }: MatchView): string[] {
  const who = remote?.link === 'inviting' ? `hosted by ${players[0].name}` : versus(players);
  return [
    `Battleship, game ${id}: ${who}.`,
    ...rulesLines(io, game.rules),
    ...(game.volleys.length === 0 ? forfeitNote(game.rules, game.first) : []),
    ...(remote ? [`You are ${players[other(remoteSeat({ players }))].name}.`] : []),
  ];
}

/** Whether a script's line is held until its turn. A person is told at once that it is too soon. */
function waitsForTurn(view: MatchView, line: string): boolean {
  const name = parseCommand(line)?.name;
  if (view.remote?.link === 'closed') return false;
  if (name === 'say') return view.remote?.link === 'inviting';
  if (name === 'resign') return phaseOf(view.game) === 'placing' || view.game.outcome !== null;
  return [undefined, 'launch', 'rematch', 'replay'].includes(name);
}

/** `Fire?`, and only what could not be guessed: whose turn, how many shots, and the last turns. */
function briefPrompt({ game, players }: MatchView, seat: Seat): string {
  const who = soleKeyboardSeat(players) === null ? `${players[seat].name}, fire` : 'Fire';
  const shots = volleySize(game, seat);
  const turns = turnsLeft(game, seat) ?? Infinity;
  const left = turns <= 5 || turns % 10 === 0 ? `${count(turns, 'turn')} left. ` : '';
  // A weapon is named once, when a miss has just paid for it.
  const charge = game.charge[seat];
  const last = game.volleys.findLast((volley) => volley.seat === seat);
  const isEarned = last !== undefined && chargeFrom(game.rules, last) > 0;
  const fresh = weaponsReady(game.rules, charge).find((one) => isEarned && CHARGES[one] === charge);
  const news = fresh ? `${capitalized(fresh)} ready. ` : '';
  return `${left}${news}${who}${shots > 1 ? ` ${shots}` : ''}?`;
}

/** For a mode whose games lead on to others. */
export function gameOverPrompt({ isBrief }: Dialogue, choices: string): Prompt {
  return { text: isBrief ? `Game over. ${choices}?` : `Game over. Type ${choices}.` };
}

function battlePrompt(io: Dialogue, view: MatchView): Prompt {
  const { game, players } = view;
  const seat = seatToAct(view);
  if (isWaiting(view)) {
    return { text: describeWait(view), takes: (line) => io.isLive || !waitsForTurn(view, line) };
  }
  if (seat === null) {
    const choices = io.isBrief
      ? 'Rematch, replay, home or quit?'
      : 'Type rematch, replay, home, or: 2 scores, 3 boards, 4 quit';
    return { text: `Game over. ${choices}` };
  }
  if (io.isBrief) return { text: briefPrompt(view, seat) };
  const turns = turnsLeft(game, seat);
  const left = turns === null ? '' : ` (${count(turns, 'turn')} left)`;
  const menu = `Type ${positionsWanted(view)}, or: ${MENU.join(', ')}`;
  const charge = game.rules.weapons ? `${describeCharge(game.rules, game.charge[seat])} ` : '';
  return { text: `${players[seat].name} to fire${left}. ${charge}${menu}` };
}

/** Asks for the next ship. After the last one it confirms the fleet instead, and returns null. */
function promptToPlace({ io, match }: Context, seat: Seat): Prompt | null {
  const person = match.person(seat);
  const { game, players, fleets } = person.view();
  // Two people at one terminal must not see each other's placements.
  const secret = soleKeyboardSeat(players) === null;
  const next = game.rules.fleet[fleets[seat].indexOf(null)];
  if (next) {
    const ship = `${next.name} (${count(next.length, 'cell')})`;
    if (io.isBrief && fleets[seat].some(Boolean)) return { text: `${ship}?`, secret };
    return {
      text: `${players[seat].name}, place your ${ship}. ${HOW_TO_PLACE}, or random.`,
      secret,
    };
  }
  person.ready();
  const view = person.view();
  const ready = secret ? `${players[seat].name} is ready.` : fleetReport(view, seat);
  if (view.game.ready[seat]) io.say(ready);
  return null;
}

/** Carries out one line. Returns what to say of it, if anything. */
async function placeByLine(
  { io, games, match }: Context,
  seat: Seat,
  line: string,
): Promise<string | null> {
  const person = match.person(seat);
  const view = person.view();
  const { rules } = view.game;
  const draft = view.fleets[seat];
  if (typedWords(line) === 'random') {
    const refusal = person.placeAtRandom('the-rest');
    return refusal && describeRefusal(rules, refusal);
  }
  if (typedWords(line) === 'last fleet') {
    const fleet = games.lastFleet(await readSaves(io, games), view, seat);
    if (!fleet) return NO_LAST_FLEET;
    const refusal = person.place({ type: 'arrange', draft: fleet });
    return refusal && describeRefusal(rules, refusal);
  }
  if (typedWords(line) === 'undo') {
    const index = draft.findLastIndex(Boolean);
    if (index < 0) return 'No ship is placed yet.';
    person.place({ type: 'pick-up', index });
    return `Took back the ${shipName(rules, index)}.`;
  }
  const { letters } = io.settings.current();
  const placement = readPlacement(rules, draft, draft.indexOf(null), line, letters);
  if (!placement.ok) return placement.error;
  const refusal = person.place({ type: 'drop', ...placement.value });
  if (refusal) return describeRefusal(rules, refusal);
  const placed = person.view().fleets[seat].filter(Boolean).length;
  return `${placed} of ${count(draft.length, 'ship')} placed.`;
}

function seatToPlace(view: MatchView): Seat | null {
  return phaseOf(view.game) === 'placing' && !isWaiting(view) ? seatToAct(view) : null;
}

async function placeOrFire(context: Context, line: string): Promise<void> {
  if (!line) return;
  const { io, match } = context;
  const view = match.view();
  const placer = seatToPlace(view);
  if (placer !== null) {
    const remark = await placeByLine(context, placer, line);
    if (remark) io.say(remark);
  } else if (phaseOf(view.game) === 'placing') io.say('There is nothing to place or fire at yet.');
  else fireByLine(io, match, line);
}

async function tellSeries({ io, games }: Context, { players }: MatchView): Promise<void> {
  if (!hasRival(players)) return;
  const line = seriesLine(gamesAmong(await readSaves(io, games)), players);
  if (line) io.say(line);
}

/** Two people here, or one against the computer or a friend. Other kinds of battle build on it. */
export function battleMode(
  context: Context,
): Required<Omit<ModeHooks, 'ownCommands' | 'overrides'>> {
  const { io, games } = context;
  const narrator = new Narrator(io);
  return {
    introduction: (view) => introduction(io, view),
    narrate(view) {
      narrator.catchUp(view);
      // Over a live link the audit is a moment away, and may overturn the result.
      if (view.game.outcome && !isAuditDue(view)) narrator.tellResult(view);
      narrator.tellRematchOffer(view);
    },
    prompt(view) {
      // Brief mode leaves out part of the result, and may have been turned off since.
      if (view.game.outcome) narrator.tellResult(view);
      const placer = seatToPlace(view);
      return placer === null ? battlePrompt(io, view) : promptToPlace(context, placer);
    },
    onLine: (line) => placeOrFire(context, line),
    async ending(view) {
      narrator.tellResult(view);
      await tellSkill(io, games, view);
      await tellSeries(context, view);
    },
  };
}
