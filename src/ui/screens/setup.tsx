import { Box } from 'ink';
import { useState, type ReactElement } from 'react';
import { emptyChart } from '../../game/chart.js';
import { emptyDraft } from '../../game/fleet.js';
import { LEVELS } from '../../game/player.js';
import { PRESETS, type PresetName } from '../../game/presets.js';
import { ok } from '../../game/result.js';
import type { GameLibrary, Opened } from '../../session/game-library.js';
import type { SaveIndex } from '../../session/summary.js';
import { settledValues, type Form, type FormValues } from '../../text/forms/form.js';
import { setupForm, setupOf } from '../../text/forms/setup.js';
import { FleetList } from '../board/fleet-list.js';
import { FormDialog, useFormWidth } from '../components/form-dialog.js';
import { useGames, useSettings } from '../context.js';
import { lastChoices } from '../forms/settings.js';
import { startFromForm } from '../forms/start.js';
import { useOpenGame } from '../hooks/use-open-game.js';

/** The last choices. Whoever has made none is most likely alone, and is offered the computer. */
function lastSetup({ settings }: GameLibrary): FormValues {
  return { vs: 'medium', ...lastChoices(settings.current()) };
}

/** With no question asked. A game for two leaves its rules, but not its opponent. */
export function startAgainstComputer(games: GameLibrary, saves: SaveIndex): Opened {
  const values = lastSetup(games);
  const isForTwo = !LEVELS.some((level) => level === values.vs);
  const setup = setupOf(setupForm(false), isForTwo ? { ...values, vs: 'medium' } : values);
  return setup.ok ? ok(games.start(setup.value, saves)) : setup;
}

function FleetPreview({ preset }: { readonly preset: string | undefined }): ReactElement {
  const width = useFormWidth();
  const rules = preset && preset in PRESETS ? PRESETS[preset as PresetName] : null;
  return (
    <Box height={6} flexDirection="column" justifyContent="center" flexShrink={0}>
      {rules && (
        <FleetList
          {...{ rules, width }}
          height={6}
          fleet={emptyDraft(rules)}
          chart={emptyChart(rules)}
        />
      )}
    </Box>
  );
}

interface StartFormProps {
  readonly form: Form;
  readonly verb: string;
  readonly initial?: FormValues;
  readonly start: (games: GameLibrary, values: FormValues, saves: SaveIndex) => Opened;
}

/** A form that leads to a game. It opens on `initial`, or else on the last choices. */
export function StartForm({ form, verb, initial, start }: StartFormProps): ReactElement {
  const games = useGames();
  const openGame = useOpenGame();
  const [values, setValues] = useState(initial ?? lastSetup(games));
  const [problem, setProblem] = useState<string | null>(null);
  const { rules } = settledValues(form, values);
  const change = (id: string, value: string): void => {
    setValues({ ...values, [id]: value });
    setProblem(null);
  };
  return (
    <FormDialog
      {...{ form, verb, values, problem }}
      onChange={change}
      onSubmit={() =>
        openGame((saves) => start(games, values, saves), setProblem, form.notes(values))
      }
      preview={rules && <FleetPreview preset={rules} />}
    />
  );
}

export function SetupScreen(): ReactElement {
  return <StartForm form={setupForm(useSettings().learning)} verb="start" start={startFromForm} />;
}
