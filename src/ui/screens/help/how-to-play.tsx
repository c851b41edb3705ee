import type { ReactElement } from 'react';
import { PRESETS } from '../../../game/presets.js';
import { HOW_TO_PLAY } from '../../../text/home.js';
import { AIM_KEYS, columnKeys, withoutColumns } from '../../board/use-aim.js';
import { useSettings } from '../../hooks/use-settings.js';
import { BATTLE_KEYS } from '../battle/keys.js';
import { HelpDialog } from './help-dialog.js';

/** The help of home: the keys of a battle on the usual grid. */
export function HowToPlay(): ReactElement {
  const columns = columnKeys(PRESETS.classic, useSettings().keys);
  const aiming = Object.values(AIM_KEYS).filter(
    (key) => key !== AIM_KEYS.type || columns.length > 0,
  );
  const keys = withoutColumns([...aiming, ...Object.values(BATTLE_KEYS)], columns);
  return <HelpDialog keys={keys} heading="How to play" paragraphs={HOW_TO_PLAY} />;
}
