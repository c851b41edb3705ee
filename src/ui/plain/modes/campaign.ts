import type { MatchView } from '../../../session/match/view.js';
import { campaignProgressOf, stageProgressOf } from '../../../session/modes/campaign/progress.js';
import { stageOf, STAGES } from '../../../session/modes/campaign/stages.js';
import { STARS } from '../../../session/modes/campaign/stars.js';
import { ENDING, PROLOGUE, SCRIPTS } from '../../../text/modes/campaign-cast.js';
import {
  describeClue,
  describeRumour,
  helpAfter,
  type ShownHabit,
} from '../../../text/modes/campaign-help.js';
import { remarksOf } from '../../../text/modes/campaign-remarks.js';
import { TACTICS, tipFor, type Tip } from '../../../text/modes/campaign-tips.js';
import {
  describeGoals,
  describeNews,
  describeRank,
  describeRecord,
  describeGoalResult,
  describeHomecoming,
  BEYOND_THE_MAP,
  HINT_COST,
  noSuchStage,
  parseStage,
  stageTitle,
} from '../../../text/modes/campaign.js';
import { COMMANDS, playOrRefuse, type Context, type Next } from '../commands.js';
import { readSaves } from '../read-saves.js';
import { battleMode, gameOverPrompt, rulesLines } from './battle.js';
import type { ModeHooks, OwnCommand } from './mode.js';
import { SAIL } from './voyage.js';

const TIPS: Record<Tip, string> = {
  ...TACTICS,
  fire: 'To fire, type a letter and a number, such as C4.',
  type: 'Type boards to see where you have fired, or status for the score.',
  help: 'Type help for every command. The game is saved after each move.',
  salvo: 'Type the whole salvo on one line, such as A1 B2 C3 D4 E5.',
  bomb: 'Your bomb is ready. To drop it, type: bomb E5',
  missile: 'Your missile is ready. To launch it, type: missile A5 right',
  strike: 'Your strike is ready. To call it, type: strike A1 C3 E5',
};

const TO_THE_SEA = `${BEYOND_THE_MAP} To sail there, type voyage.`;

async function goTo({ io, games }: Context, typed: string): Promise<Next> {
  const stage = typed ? parseStage(typed) : undefined;
  if (stage === null) return io.say(noSuchStage(typed));
  return playOrRefuse(
    io,
    games.modes.campaign.open(campaignProgressOf(await readSaves(io, games)), stage),
  );
}

async function showMap({ io, games }: Context): Promise<void> {
  const progress = campaignProgressOf(await readSaves(io, games));
  const lines = progress.stages.map((one) => {
    const state = `${one.stars.length} of ${STARS.length} stars. ${describeRecord(one)}`.trim();
    return `${stageTitle(one.stage)}, ${one.open ? state : 'not open yet.'}`;
  });
  io.say(`Your rank is ${describeRank(progress)}.`, ...lines, TO_THE_SEA);
}

async function tellRumour({ io, games, match }: Context): Promise<void> {
  const record = stageProgressOf(await readSaves(io, games), match.view().campaign!.stage);
  const [clue] = describeClue(record, io.settings.current().letters);
  io.say(clue ?? `There is no rumour about ${record.stage.name}.`);
}

const OWN_COMMANDS: readonly OwnCommand[] = [
  { pattern: /^next$/, help: 'next: go on to the next stage', run: goTo },
  { pattern: /^stage (.+)$/, help: 'stage 3: go to that stage, if it is open', run: goTo },
  {
    pattern: /^(?:map|chart)$/,
    help: 'map: your rank, and the stars of every stage',
    run: showMap,
  },
  { pattern: /^rumou?r$/, help: 'rumour: what is said of this enemy', run: tellRumour },
  SAIL,
];

function habitGrid({ caption, rows }: ShownHabit): string[] {
  const marks = rows.map((row) =>
    row.map((cell) => (cell === null ? '.' : cell === 'shot' ? 'x' : '#')),
  );
  return [`${caption}:`, ...marks.map((row) => row.join(' '))];
}

async function tellStars({ io, games }: Context, view: MatchView): Promise<void> {
  const { stage, stars } = view.campaign!;
  const saves = await readSaves(io, games);
  const record = stageProgressOf(saves, stage);
  const { habit, advice } = helpAfter(view, record, io.settings.current().letters, 'type hint');
  if (habit) io.say(`Behind the rumour: ${habit.truth}`, ...(io.isBrief ? [] : habitGrid(habit)));
  io.say(...advice, ...describeNews(view, saves));
  if (stars.length === 0) return;
  if (record.stage === STAGES.at(-1)) {
    io.say(ENDING.title, ...ENDING.opening, ...STAGES.map(({ id }) => SCRIPTS[id].epilogue));
    io.say(...describeHomecoming(campaignProgressOf(saves)), TO_THE_SEA);
  }
  for (const star of STARS)
    io.say(`${describeGoalResult(star, view)}: ${stars.includes(star) ? 'a star' : 'no star'}.`);
  io.say(`Stars: ${stars.length} of ${STARS.length}`);
}

/** A stage of the campaign: a battle, with the enemy's words around it. */
export function campaignMode(context: Context): ModeHooks {
  const { io, match } = context;
  const battle = battleMode(context);
  const stage = stageOf(match.view().campaign!.stage);
  const { character, lesson } = SCRIPTS[stage.id];
  const tipsTold = new Set<Tip>();
  let remarksTold = 0;
  return {
    ...battle,
    introduction(view) {
      // Of what was said before the game was opened, only the last line is told.
      remarksTold = remarksOf(stage.id, view.game).length - 1;
      const story = io.isBrief ? [] : [...(stage.number === 1 ? [PROLOGUE] : []), character];
      return [
        stageTitle(stage),
        ...story,
        ...describeRumour(stage, io.settings.current().letters),
        lesson,
        describeGoals(view.campaign!),
        `Battleship, game ${view.id}: ${view.players[0].name} vs ${stage.name}.`,
        ...rulesLines(io, view.game.rules),
      ];
    },
    narrate(view) {
      battle.narrate(view);
      const remarks = remarksOf(stage.id, view.game);
      io.say(...remarks.slice(remarksTold).map(({ text }) => `${stage.name}: "${text}"`));
      remarksTold = remarks.length;
    },
    prompt(view) {
      const tip = tipFor(stage.id, view.game);
      if (tip && !tipsTold.has(tip)) io.say(`Tip: ${TIPS[tip]}`);
      if (tip) tipsTold.add(tip);
      const prompt = battle.prompt(view);
      if (!view.game.outcome) return prompt;
      return gameOverPrompt(io, 'next, rematch, chart, replay, home or quit');
    },
    ownCommands: OWN_COMMANDS,
    overrides: {
      async hint() {
        const wasHinted = match.view().campaign!.hinted;
        await COMMANDS.hint.run(context);
        if (match.view().campaign!.hinted && !wasHinted) io.say(HINT_COST);
      },
      help() {
        COMMANDS.help.run(context);
        io.say(...OWN_COMMANDS.map(({ help }) => help), HINT_COST);
      },
    },
    async ending(view) {
      await battle.ending(view);
      await tellStars(context, view);
    },
  };
}
