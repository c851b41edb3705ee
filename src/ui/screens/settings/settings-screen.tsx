import { useState, type ReactElement } from 'react';
import { settingChange, SETTINGS_FORM, settingsValues } from '../../../text/forms/settings.js';
import { Legend } from '../../board/legend.js';
import { FormDialog } from '../../components/form-dialog.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useSettings } from '../../hooks/use-settings.js';

/** Each change shows, and is remembered, at once. */
export function SettingsScreen(): ReactElement {
  const { games, keyboard } = useRuntime();
  const { back } = useScreens();
  const [problem, setProblem] = useState<string | null>(null);
  const close = (): void => {
    back();
    keyboard.guardHeldKey();
  };
  return (
    <FormDialog
      form={SETTINGS_FORM}
      values={settingsValues(useSettings())}
      problem={problem}
      verb="done"
      onChange={(id, value) => setProblem(games.settings.change(settingChange(id, value)))}
      onSubmit={close}
      preview={<Legend />}
    />
  );
}
