import type { Command } from 'commander';
import {
  campaignProgressOf,
  type CampaignProgress,
} from '../../session/modes/campaign/progress.js';
import { STAGES } from '../../session/modes/campaign/stages.js';
import { asJson } from '../../text/lines.js';
import { noSuchStage, parseStage } from '../../text/modes/campaign.js';
import { SCRIPTS } from '../../text/modes/campaign-cast.js';
import { isPlain, type GlobalFlags } from '../environment.js';
import { orFail, UsageError } from '../errors.js';
import { openGames, runFrontEnd } from '../front-end.js';
import { readSaves, warnOfDamage } from '../read-saves.js';

function campaignJson({ rank, stars, stages }: CampaignProgress): object {
  return {
    rank: rank.name,
    stars,
    stages: stages.map(({ stage, open, stars: earned, wins, losses }) => ({
      stage: stage.number,
      title: SCRIPTS[stage.id].title,
      open,
      stars: earned.length,
      wins,
      losses,
    })),
  };
}

export function addCampaignCommand(program: Command): void {
  program
    .command('campaign')
    .description('sail against twelve enemies, each with a lesson to teach')
    .option('--stage <N>', `play that stage, from 1 to ${STAGES.length}, if it is open`)
    .option('--json', 'play nothing: print your rank, and the stars of every stage')
    .action(async (options: { stage?: string; json?: boolean }) => {
      const flags = program.opts<GlobalFlags>();
      const stage = options.stage === undefined ? undefined : parseStage(options.stage);
      if (stage === null) throw new UsageError(noSuchStage(options.stage!));
      const games = openGames(flags);
      const saves = await readSaves(games);
      warnOfDamage(saves);
      const progress = campaignProgressOf(saves);
      if (options.json) return console.log(asJson(campaignJson(progress)));
      if (!stage && !isPlain(flags)) return runFrontEnd(flags, games, { screen: 'campaign' });
      const isShut = stage && !progress.stages[stage.number - 1]!.open;
      const match = orFail(
        games.modes.campaign.open(progress, stage),
        isShut ? UsageError : undefined,
      );
      await runFrontEnd(flags, games, { screen: 'game', match });
    });
}
