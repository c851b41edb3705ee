import type { ReactElement } from 'react';
import type { ReviewedShot } from '../../../ai/coach/review.js';
import { formatCell } from '../../../game/cell.js';
import { soleHuman } from '../../../session/match/view.js';
import type { GameAndPlayers } from '../../../text/battle.js';
import { describeCost, MISTAKE_WORDS } from '../../../text/coach/reasons.js';
import { count, percent } from '../../../text/words.js';
import { List, MenuItem } from '../../components/list.js';
import { Panel } from '../../components/panel.js';

/** It leaves out the best cell, which Try again will ask for. */
function listLine(shot: ReviewedShot): string {
  const { label } = MISTAKE_WORDS[shot.reason!.kind];
  const where = `Move ${shot.move + 1}`.padEnd(9) + formatCell(shot.cell).padEnd(4);
  const chances = `${percent(shot.chance).padStart(3)} to hit, best ${percent(shot.bestChance)}`;
  return `${where}${label.padEnd(17)}${describeCost(shot).padEnd(11)}${chances.padEnd(22)}`;
}

interface CostlyListProps {
  readonly table: GameAndPlayers;
  readonly shots: readonly ReviewedShot[];
  readonly chosen: number;
  readonly caption: string;
  readonly onShow: (row: number) => void;
}

export function CostlyList({
  table: { game, players },
  shots,
  chosen,
  caption,
  onShow,
}: CostlyListProps): ReactElement {
  return (
    <Panel title={`${count(shots.length, 'costly shot')}, costliest first`} caption={caption}>
      <List items={shots} chosen={chosen} onClick={onShow}>
        {(shot, isChosen) => (
          <MenuItem isChosen={isChosen}>
            {listLine(shot)}
            {soleHuman(players) === null && players[game.volleys[shot.move]!.seat].name}
          </MenuItem>
        )}
      </List>
    </Panel>
  );
}
