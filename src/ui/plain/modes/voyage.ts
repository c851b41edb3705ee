import { indexOf, type Cell } from '../../../game/cell.js';
import { formatShip } from '../../../game/ship.js';
import type { MatchView } from '../../../session/match/view.js';
import { textGrid } from '../../../text/grids.js';
import {
  describeHabit,
  describeHabitSeen,
  overlayOf,
  SHIP_SORTS,
} from '../../../text/modes/voyage-habit.js';
import {
  battleTitle,
  describeCharts,
  describeVoyageScore,
  describeThreat,
  parseVoyageNumber,
  sayingOf,
  voyageToShare,
  VOYAGE_RULES_TOLD,
} from '../../../text/modes/voyage.js';
import { COMMANDS, playOrRefuse, type Context, type Next } from '../commands.js';
import { readSaves } from '../read-saves.js';
import { battleMode, gameOverPrompt, rulesLines } from './battle.js';
import type { ModeHooks, OwnCommand } from './mode.js';

function chartLines({ voyage }: MatchView): string[] {
  return voyage!.charts.map((chart, at) => `Chart ${at + 1}: ${chart.map(formatShip).join(', ')}`);
}

function showOverlay({ io, match }: Context): void {
  const { voyage, game } = match.view();
  const { letters } = io.settings.current();
  for (const group of SHIP_SORTS) {
    const counts = overlayOf(group, voyage!.charts);
    const draw = (cell: Cell): string => ` ${counts[indexOf(game.rules, cell)] || '.'} `;
    io.say(`${group.title}, by how many charts have one on each cell:`);
    io.say(...textGrid(game.rules, draw, letters));
  }
}

async function goOn({ io, games, match }: Context): Promise<Next> {
  const { voyage, game } = match.view();
  if (!game.outcome) return io.say('The next enemy must wait until this battle is over.');
  if (voyage!.lives === 0) return io.say('This voyage is over. To begin another, type voyage.');
  return playOrRefuse(io, games.modes.voyage.next(await readSaves(io, games), voyage!));
}

export const SAIL: OwnCommand = {
  pattern: /^voyage(?: (.+))?$/,
  help: 'voyage: carry on with a voyage, or begin one; voyage 7 is the one with that number',
  async run({ io, games }, typed) {
    const number = typed ? parseVoyageNumber(typed) : undefined;
    if (number?.ok === false) return io.say(number.error);
    return playOrRefuse(io, games.modes.voyage.open(await readSaves(io, games), number?.value));
  },
};

const OWN_COMMANDS: readonly OwnCommand[] = [
  {
    pattern: /^charts?$/,
    help: "charts: this enemy's old fleets",
    run: ({ io, match }) => io.say(...chartLines(match.view())),
  },
  { pattern: /^overlay$/, help: 'overlay: those fleets, laid over each other', run: showOverlay },
  { pattern: /^next$/, help: 'next: go on to the next enemy', run: goOn },
  SAIL,
];

/** A battle of the voyage, with the enemy's old charts before it and the habit after. */
export function voyageMode(context: Context): ModeHooks {
  const { io } = context;
  const battle = battleMode(context);
  return {
    ...battle,
    introduction(view) {
      const voyage = view.voyage!;
      const rules =
        voyage.enemy === 1 ? [...VOYAGE_RULES_TOLD, ...rulesLines(io, view.game.rules)] : [];
      return [
        `${battleTitle(voyage)}: ${view.players[1].name}`,
        ...chartLines(view),
        ...(io.isBrief || view.game.outcome ? [] : [describeCharts(view), sayingOf(view)]),
        describeThreat(view),
        ...rules,
        `Battleship, game ${view.id}. Type charts or overlay to look again.`,
      ].filter(Boolean);
    },
    prompt(view) {
      const prompt = battle.prompt(view);
      if (!view.game.outcome) return prompt;
      const choices = `${view.voyage!.lives > 0 ? 'next' : 'voyage'}, replay, home or quit`;
      return gameOverPrompt(io, choices);
    },
    ownCommands: OWN_COMMANDS,
    overrides: {
      rematch: goOn,
      hint: () => io.say('The voyage has no hints. Type charts to study the enemy.'),
      help() {
        COMMANDS.help.run(context);
        io.say(...OWN_COMMANDS.map(({ help }) => help));
      },
    },
    async ending(view) {
      await battle.ending(view);
      const { letters, page } = io.settings.current();
      const voyage = view.voyage!;
      const reading = describeHabitSeen(view);
      const habit = `Habit: ${describeHabit(voyage.habit!, letters)}`;
      if (voyage.lives > 0) io.say(describeVoyageScore(voyage), reading, habit);
      else io.say(reading, habit, ...voyageToShare(voyage, page), describeVoyageScore(voyage));
    },
  };
}
