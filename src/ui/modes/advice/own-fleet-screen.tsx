import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { clamp } from '../../../game/clamp.js';
import type { Fleet } from '../../../game/fleet.js';
import { formatShip } from '../../../game/ship.js';
import type { AdvisedMatch } from '../../../session/modes/advice/advice.js';
import { shipName } from '../../../text/refusals.js';
import { rulesTitle } from '../../../text/rules.js';
import { BoardLayout } from '../../board/board-layout.js';
import { Board } from '../../board/board.js';
import { useLargeBoard } from '../../board/fit.js';
import { Waters } from '../../board/waters.js';
import { List } from '../../components/list.js';
import { Badge, Panel } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { useTheme } from '../../context.js';
import { useScreens } from '../../hooks/use-screens.js';
import { backKey, LEFT_OR_RIGHT, listKeys, stepOf } from '../../keys.js';

/** A well-hidden fleet to copy onto the real board. Each has a number, by which it can be found again. */
export function OwnFleetScreen({ match }: { readonly match: AdvisedMatch }): ReactElement {
  const theme = useTheme();
  const { back } = useScreens();
  const { rules } = match.view().game;
  const fit = useLargeBoard(rules);
  const [number, setNumber] = useState(1);
  const [fleet, setFleet] = useState<Fleet>([]);
  const [chosen, setChosen] = useState(0);
  // Short jobs are answered in order, so the last fleet asked for is the one that stays.
  useEffect(() => void match.board.ownFleet(number).then(setFleet), [match, number]);
  const last = rules.fleet.length - 1;
  const keys = [
    {
      keys: LEFT_OR_RIGHT,
      label: 'another fleet',
      run: (key: string) => setNumber(Math.max(1, number + stepOf(key).col)),
    },
    ...listKeys('ship', last, (by) => setChosen(clamp(chosen + by, 0, last))),
    { ...backKey(back), keys: ['escape', 'enter', '5', 'f'] },
  ];
  const ship = fleet[chosen];
  const waters = new Waters(rules).withShips(fleet, 'afloat');
  return (
    <Screen keys={keys}>
      <BoardLayout
        fit={fit}
        title={`A fleet to copy · ${rulesTitle(rules)}`}
        notice={
          <Text color={theme.dim} wrap="truncate">
            It lies where a good shooter looks last. Keep the screen to yourself.
          </Text>
        }
        status={<Badge color="player1">Fleet {number}</Badge>}
      >
        <Board
          fit={fit.boards[0]!}
          waters={ship ? waters.withShip(chosen, ship, 'fits') : waters}
          focus={ship?.bow}
          title={<Text color={theme.player1}>Your fleet</Text>}
        />
        <Panel title="Ships" width={fit.beside} paddingX={Number(fit.beside > 20)}>
          <List items={fleet} chosen={chosen} onClick={setChosen}>
            {(place, isChosen, index) => (
              <Box>
                <Box width={9} flexShrink={0}>
                  <Text bold color={isChosen ? theme.good : theme.text}>
                    {formatShip(place)}
                  </Text>
                </Box>
                <Text wrap="truncate" color={isChosen ? theme.good : theme.dim}>
                  {shipName(rules, index)}
                </Text>
              </Box>
            )}
          </List>
        </Panel>
      </BoardLayout>
    </Screen>
  );
}
