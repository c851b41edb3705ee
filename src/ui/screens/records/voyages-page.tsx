import { useMemo, type ReactElement } from 'react';
import { voyagesAmong, type Voyage } from '../../../session/modes/voyage/voyages.js';
import { formatMoment } from '../../../text/listing.js';
import { describeBest } from '../../../text/modes/voyage.js';
import { tallyUncounted } from '../../../text/reading.js';
import { Gap, Menu, Paragraph, useMenu, useScreens, type MenuRow } from '../../kit/index.js';
import { VoyageCard } from '../../modes/voyage/voyage-card.js';
import { RecordsPage, type TabProps } from './page.js';

const NO_VOYAGES = "No voyage yet. One begins on the open sea, beyond the campaign's map.";

function rowOf({ number, beaten, lives, playedAt }: Voyage): MenuRow {
  const detail = lives > 0 ? 'Still sailing' : formatMoment(playedAt);
  return { label: `${beaten} beaten, voyage ${number}`, detail };
}

/** Every voyage, the best first. */
export function VoyagesPage({ tabs, listings, games, remark }: TabProps): ReactElement {
  const { open } = useScreens();
  const voyages = useMemo(() => voyagesAmong(games).sort((a, b) => b.beaten - a.beaten), [games]);
  const menu = useMenu(voyages, { onPick: (voyage) => open(<VoyageCard voyage={voyage} />) });
  return (
    <RecordsPage tabs={tabs} caption={tallyUncounted(listings)} actions={menu.actions}>
      {voyages.length > 0 ? (
        <>
          <Paragraph tone="good" isBold>
            {describeBest(voyages)}
          </Paragraph>
          <Gap />
          <Menu {...menu} row={rowOf} />
        </>
      ) : (
        <Paragraph>{remark ?? NO_VOYAGES}</Paragraph>
      )}
    </RecordsPage>
  );
}
