import type { ReactElement } from 'react';
import { emptyChart } from '../../game/chart.js';
import { LEVELS } from '../../game/player.js';
import { PRESETS, type PresetName } from '../../game/presets.js';
import { ok } from '../../game/result.js';
import type { GameLibrary, Opened } from '../../session/game-library.js';
import type { SaveIndex } from '../../session/summary.js';
import { settledValues, type FormSpec, type FormValues } from '../../text/forms/form.js';
import { setupOf } from '../../text/forms/setup.js';
import { FleetList } from '../board/fleet-list.js';
import { useGames } from '../context.js';
import { lastChoices } from '../forms/settings.js';
import { newGameForm, startFromForm } from '../forms/start.js';
import { useOpenGame } from '../hooks/use-open-game.js';
import { Form, useBookmark } from '../kit/index.js';

/** The last choices. Whoever has made none is most likely alone, and is offered the computer. */
function lastSetup({ settings }: GameLibrary): FormValues {
  return { vs: 'medium', ...lastChoices(settings.current()) };
}

/** With no question asked. A game for two leaves its rules, but not its opponent. */
export function startAgainstComputer(games: GameLibrary, saves: SaveIndex): Opened {
  const values = lastSetup(games);
  const isForTwo = !LEVELS.some((level) => level === values.vs);
  const setup = setupOf(newGameForm(games), isForTwo ? { ...values, vs: 'medium' } : values);
  return setup.ok ? ok(games.start(setup.value, saves)) : setup;
}

function FleetPreview({ preset }: { readonly preset: string }): ReactElement | null {
  const rules = preset in PRESETS ? PRESETS[preset as PresetName] : null;
  return rules && <FleetList rules={rules} chart={emptyChart(rules)} />;
}

interface StartFormProps {
  readonly form: FormSpec;
  readonly verb: string;
  readonly initial?: FormValues;
  readonly start: (games: GameLibrary, values: FormValues, saves: SaveIndex) => Opened;
}

/** A form that leads to a game. It opens on `initial`, or else on the last choices. */
export function StartForm({ form, verb, initial, start }: StartFormProps): ReactElement {
  const games = useGames();
  const openGame = useOpenGame();
  return (
    <Form
      {...{ form, verb }}
      initial={initial ?? lastSetup(games)}
      onSubmit={(values, refuse) =>
        openGame((saves) => start(games, values, saves), refuse, form.notes(values))
      }
      preview={(values) => <FleetPreview preset={settledValues(form, values).rules ?? ''} />}
    />
  );
}

export function SetupScreen(): ReactElement {
  useBookmark({ screen: 'setup' });
  return <StartForm form={newGameForm(useGames())} verb="start" start={startFromForm} />;
}
