import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { cellAt, formatCell, type Cell } from '../../../game/cell.js';
import type { Stats } from '../../../session/stats.js';
import type { Subject } from '../../../text/records.js';
import { rulesTitle } from '../../../text/rules.js';
import { count, percent } from '../../../text/words.js';
import { BoardLayout } from '../../board/board-layout.js';
import { Board, useStep } from '../../board/board.js';
import { useLargeBoard } from '../../board/fit.js';
import { Waters } from '../../board/waters.js';
import { Screen } from '../../components/screen.js';
import { useTheme } from '../../context.js';
import { useScreens } from '../../hooks/use-screens.js';
import { ANY_WAY, backKey, quitKey } from '../../keys.js';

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
  const theme = useTheme();
  const { back, quit } = useScreens();
  const { rules, hiding, games } = stats;
  const fit = useLargeBoard(rules);
  const step = useStep(rules);
  const [cursor, setCursor] = useState(favouriteCell(stats));
  const share = hiding[cursor.row]![cursor.col]!;
  const held = `${Math.round(share * games)} of ${count(games, 'game')} (${percent(share)})`;
  const keys = [
    { keys: ANY_WAY, label: 'look', run: (key: string) => setCursor(step(cursor, key)) },
    backKey(back),
    quitKey(quit),
  ];
  return (
    <Screen keys={keys}>
      <BoardLayout
        fit={fit}
        title={`${subject.whose} hiding places`}
        status={<Text wrap="truncate">{`A ship on ${formatCell(cursor)}: ${held}`}</Text>}
      >
        <Board
          fit={fit.boards[0]!}
          waters={new Waters(rules).withHeat(hiding.flat())}
          cursor={cursor}
          onCell={setCursor}
          title={rulesTitle(rules)}
        />
        {fit.beside >= 20 && (
          <Box flexDirection="column" width={fit.beside} padding={1}>
            <Text bold>{`Where ${subject.hides} ships`}</Text>
            <Text color={theme.dim}>
              The {theme.hasColor ? 'stronger the shade' : 'higher the number'}, the more often that
              cell held a ship.{'\n\n'}A rival who knows the favourite cells fires at them first, so
              it pays to vary them.
            </Text>
          </Box>
        )}
      </BoardLayout>
    </Screen>
  );
}
