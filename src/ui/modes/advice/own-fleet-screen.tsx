import { useEffect, useState, type ReactElement } from 'react';
import type { Fleet } from '../../../game/fleet.js';
import { formatShip } from '../../../game/ship.js';
import type { AdvisedMatch } from '../../../session/modes/advice/advice.js';
import { shipName } from '../../../text/refusals.js';
import { rulesTitle } from '../../../text/rules.js';
import { backAction, LEFT_OR_RIGHT, stepOf, type Action } from '../../actions.js';
import { Waters } from '../../board/waters.js';
import {
  GridScreen,
  Menu,
  Optional,
  Panel,
  Paragraph,
  Status,
  useMenu,
  useScreens,
} from '../../kit/index.js';

/** A well-hidden fleet to copy onto the real board. Each has a number, by which it can be found again. */
export function OwnFleetScreen({ match }: { readonly match: AdvisedMatch }): ReactElement {
  const { back } = useScreens();
  const { rules } = match.view().game;
  const [number, setNumber] = useState(1);
  const [fleet, setFleet] = useState<Fleet>([]);
  const menu = useMenu(fleet);
  // Short jobs are answered in order, so the last fleet asked for is the one that stays.
  useEffect(() => void match.board.ownFleet(number).then(setFleet), [match, number]);
  const actions: Action[] = [
    {
      keys: LEFT_OR_RIGHT,
      label: 'another fleet',
      run: (key) => setNumber(Math.max(1, number + stepOf(key).col)),
    },
    ...menu.actions,
    { ...backAction(back), keys: ['escape', 'enter', '5', 'f'] },
  ];
  const ship = fleet[menu.chosen];
  const placed = new Waters(rules).withShips(fleet, 'afloat');
  const waters = ship ? placed.withShip(menu.chosen, ship, 'fits') : placed;
  return (
    <GridScreen
      title={['A fleet to copy', rulesTitle(rules)]}
      grids={[{ waters, focus: ship?.bow, title: 'Your fleet', tone: 'player1' }]}
      actions={[]}
      only={actions}
      lead={
        <Panel rank="main" title="Ships">
          <Menu
            {...menu}
            row={(place, at) => ({ label: `${formatShip(place).padEnd(8)}${shipName(rules, at)}` })}
          />
        </Panel>
      }
      status={
        <Status badge={`Fleet ${number}`} tone="player1">
          Keep the screen to yourself.
        </Status>
      }
    >
      <Optional>
        <Paragraph tone="dim">It lies where a good shooter looks last.</Paragraph>
      </Optional>
    </GridScreen>
  );
}
