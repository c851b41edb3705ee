import { useEffect, useState, type ReactElement } from 'react';
import type { SaveSummary } from '../../session/summary.js';
import type { FormSpec, FormValues } from '../../text/forms/form.js';
import {
  isNameToOffer,
  NAME_FIELD,
  settingsForm,
  settingsValues,
} from '../../text/forms/settings.js';
import { useGames, useSettings } from '../context.js';
import { changeSettings } from '../forms/settings.js';
import {
  Form,
  Legend,
  UNUSED_SETTINGS,
  useBookmark,
  useIsOnTop,
  useScreens,
} from '../kit/index.js';

const SETTINGS_FORM = settingsForm(UNUSED_SETTINGS);

/** Stores the values and closes the form, unless one is refused. */
function useSubmitSettings(): (values: FormValues, refuse: (why: string) => void) => void {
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

/** Whether home offers the setting `name` just now. It does on one visit, and never again. */
export function useNameOffer(latest: SaveSummary | null | undefined): boolean {
  const { settings } = useGames();
  const isOnTop = useIsOnTop();
  const isDue = isNameToOffer(useSettings(), latest) && isOnTop;
  const [isShown, setShown] = useState(false);
  if (isDue && !isShown) setShown(true);
  if (!isOnTop && isShown) setShown(false);
  useEffect(() => {
    if (isDue) settings.change({ nameOffered: true });
  }, [isDue, settings]);
  return isShown;
}

const NAME_FORM: FormSpec = {
  title: 'Your name',
  fields: () => [NAME_FIELD],
  notes: () => ['Settings can change it.'],
};

export function NameDialog(): ReactElement {
  return <Form form={NAME_FORM} initial={{}} verb="save" onSubmit={useSubmitSettings()} />;
}
