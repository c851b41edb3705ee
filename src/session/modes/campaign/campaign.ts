import { characterFleet } from '../../../ai/computer/character.js';
import { fail, ok, type Result } from '../../../game/result.js';
import { Match } from '../../match/match.js';
import { dealGame } from '../../match/new-game.js';
import { Autosave } from '../../match/autosave.js';
import { systemRandom } from '../../randomness.js';
import type { GameWithRecord } from '../../record.js';
import { ownName } from '../../settings.js';
import { characterAgent } from '../battle.js';
import type { Mode, Services } from '../mode.js';
import { whyShut, type CampaignProgress } from './progress.js';
import { stageOf, type Stage } from './stages.js';

/** The campaign. All that it knows is in the saves. Errors are sentences. */
export class Campaign implements Mode {
  constructor(private readonly services: Services) {}

  /** Carries on with the stage's unfinished game, or deals a new one. */
  open(progress: CampaignProgress, stage = progress.next): Result<Match, string> {
    const { store } = this.services;
    const { open, unfinished } = progress.stages[stage.number - 1]!;
    if (!open) return fail(whyShut(progress, stage));
    if (unfinished === null) return ok(this.seat(new Autosave(store, this.deal(stage), 'new')));
    const saved = store.load(unfinished);
    return saved.ok ? ok(this.seat(new Autosave(store, saved.value, 'loaded'))) : saved;
  }

  seat(autosave: Autosave): Match {
    const stage = stageOf(autosave.current.record.campaign!.stage);
    const enemy = characterAgent(this.services.runJob, stage.enemy);
    const rematch = (): void => autosave.begin(this.deal(stage));
    return new Match(autosave, { agents: [{}, enemy], remote: null, rematch });
  }

  private deal({ id, name, rules, enemy, par, afloat }: Stage): GameWithRecord {
    const { store, settings } = this.services;
    const players = [
      { kind: 'human', name: ownName(settings.current()) },
      { kind: 'computer', name, level: enemy.level },
    ] as const;
    return dealGame(
      store.newId(),
      { rules, players, first: 0, seed: null },
      {
        mode: 'campaign',
        campaign: { stage: id, par, afloat },
        fleets: [null, characterFleet(enemy, rules, systemRandom)],
      },
    );
  }
}
