import { useEffect, useState, type ReactElement } from 'react';
import type { SaveSummary } from '../../session/summary.js';
import type { Form as FormData } from '../../text/forms/form.js';
import { isNameToOffer, NAME_FIELD } from '../../text/forms/settings.js';
import { useGames, useSettings } from '../context.js';
import { Form, useIsOnTop } from '../kit/index.js';
import { useSubmitSettings } from './settings.js';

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

const NAME_FORM: FormData = {
  title: 'Your name',
  fields: () => [NAME_FIELD],
  notes: () => ['Settings can change it.'],
};

export function NameDialog(): ReactElement {
  return <Form form={NAME_FORM} initial={{}} verb="save" onSubmit={useSubmitSettings()} />;
}
