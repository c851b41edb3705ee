import { useState, type ReactElement } from 'react';
import { SETTINGS_FORM, settingsValues } from '../../text/forms/settings.js';
import { Legend } from '../board/legend.js';
import { FormDialog } from '../components/form-dialog.js';
import { useGames, useSettings } from '../context.js';
import { changeSettings } from '../forms/settings.js';
import { useScreens } from '../hooks/use-screens.js';
import { useHeldKeyGuard } from '../host/hooks.js';

/** Each change shows, and is remembered, at once. */
export function SettingsScreen(): ReactElement {
  const games = useGames();
  const guard = useHeldKeyGuard();
  const { back } = useScreens();
  const [problem, setProblem] = useState<string | null>(null);
  // As typed, since a name is stored without the space that its next word needs.
  const [values, setValues] = useState(settingsValues(useSettings()));
  const change = (id: string, value: string): void => {
    setValues({ ...values, [id]: value });
    setProblem(changeSettings(games.settings, { [id]: value }));
  };
  const close = (): void => {
    back();
    guard.raiseAfterEnter();
  };
  return (
    <FormDialog
      form={SETTINGS_FORM}
      values={values}
      problem={problem}
      verb="done"
      onChange={change}
      onSubmit={close}
      preview={<Legend />}
    />
  );
}
