import type { ReactElement } from 'react';
import type { FormValues } from '../../text/forms/form.js';
import { settingsForm, settingsValues } from '../../text/forms/settings.js';
import { useGames, useSettings } from '../context.js';
import { changeSettings } from '../forms/settings.js';
import { Form, Legend, UNUSED_SETTINGS, useBookmark, useScreens } from '../kit/index.js';

const SETTINGS_FORM = settingsForm(UNUSED_SETTINGS);

/** Stores the values and closes the form, unless one is refused. */
export function useSubmitSettings(): (values: FormValues, refuse: (why: string) => void) => void {
  const { settings } = useGames();
  const { back } = useScreens();
  return (values, refuse) => {
    const problem = changeSettings(settings, values);
    if (problem) refuse(problem);
    else back();
  };
}

/** A choice shows, and is remembered, at once. What is typed is stored once it is whole and sound. */
export function SettingsScreen(): ReactElement {
  const { settings } = useGames();
  useBookmark({ screen: 'settings' });
  return (
    <Form
      form={SETTINGS_FORM}
      initial={settingsValues(useSettings())}
      verb="done"
      onChange={(changed) => changeSettings(settings, changed)}
      onSubmit={useSubmitSettings()}
      preview={() => <Legend />}
    />
  );
}
