import type { ReactElement } from 'react';
import { cellAt, formatCell, type Cell } from '../../../game/cell.js';
import type { Stats } from '../../../session/stats.js';
import type { Subject } from '../../../text/records.js';
import { rulesTitle } from '../../../text/rules.js';
import { count, percent } from '../../../text/words.js';
import { backAction, quitAction } from '../../actions.js';
import { Waters } from '../../board/waters.js';
import {
  Gap,
  GridScreen,
  Line,
  lookingAt,
  Optional,
  Paragraph,
  ShadeKey,
  useGridInput,
  useScreens,
} from '../../kit/index.js';

function favouriteCell({ hiding, rules }: Stats): Cell {
  const shares = hiding.flat();
  return cellAt(rules, shares.indexOf(Math.max(...shares)));
}

interface HidingScreenProps {
  readonly stats: Stats;
  readonly subject: Subject;
}

/** How often each cell held one of a player's ships. */
export function HidingScreen({ stats, subject }: HidingScreenProps): ReactElement {
  const { back, quit } = useScreens();
  const { rules, hiding, games } = stats;
  const input = useGridInput(rules, favouriteCell(stats), null);
  const { cursor } = input;
  const share = hiding[cursor.row]![cursor.col]!;
  const held = `${Math.round(share * games)} of ${count(games, 'game')} (${percent(share)})`;
  return (
    <GridScreen
      title={[`${subject.whose} hiding places`]}
      grids={[{ waters: new Waters(rules).withHeat(hiding.flat()), title: rulesTitle(rules) }]}
      input={input}
      use={{ ...lookingAt(rules, input), moving: { label: 'look' } }}
      actions={[backAction(back), quitAction(quit)]}
      status={<Line>{`A ship on ${formatCell(cursor)}: ${held}`}</Line>}
      aside={<ShadeKey />}
    >
      <Paragraph isBold>{`Where ${subject.hides} ships`}</Paragraph>
      <Gap />
      <Optional>
        <Paragraph tone="dim">
          Each cell shows how often it held a ship. A rival who knows the favourite cells fires at
          them first, so it pays to vary them.
        </Paragraph>
      </Optional>
    </GridScreen>
  );
}
