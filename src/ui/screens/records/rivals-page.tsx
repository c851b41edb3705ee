import { useMemo, type ReactElement } from 'react';
import { allSeries } from '../../../session/rivals.js';
import { formatMoment } from '../../../text/listing.js';
import { BATTLE_TEXT } from '../../../text/modes/battle.js';
import { tallyUncounted } from '../../../text/reading.js';
import { describeRivalry, NO_RIVALS } from '../../../text/rivals.js';
import { Divider, Line, Menu, Optional, Paragraph, Phrases, useMenu } from '../../kit/index.js';
import { RecordsPage, type TabProps } from './page.js';

const LATEST_GAMES = 20;

/** The series of each pair of people, and the latest games of the one that is chosen. */
export function RivalsPage({ tabs, listings, games, remark }: TabProps): ReactElement {
  const menu = useMenu(useMemo(() => allSeries(games), [games]));
  const series = menu.items[menu.chosen];
  return (
    <RecordsPage tabs={tabs} caption={tallyUncounted(listings)} actions={menu.actions}>
      {series ? (
        <>
          <Menu {...menu} row={(one) => ({ label: describeRivalry(one) })} />
          <Divider />
          <Line isBold>Their latest games</Line>
          {series.games.slice(0, LATEST_GAMES).map((game) => (
            <Optional key={game.id}>
              <Phrases phrases={[BATTLE_TEXT.progress(game), formatMoment(game.playedAt)]} />
            </Optional>
          ))}
        </>
      ) : (
        <Paragraph>{remark ?? NO_RIVALS}</Paragraph>
      )}
    </RecordsPage>
  );
}
