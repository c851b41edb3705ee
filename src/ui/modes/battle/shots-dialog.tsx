import { useState, type ReactElement } from 'react';
import type { Cell } from '../../../game/cell.js';
import { markAt } from '../../../game/chart.js';
import { SEATS, type Seat } from '../../../game/seat.js';
import type { Match } from '../../../session/match/match.js';
import { listShot, scoreParts } from '../../../text/battle.js';
import { BOARD_MARKS } from '../../../text/grids.js';
import { backAction, quitAction, type Action } from '../../actions.js';
import { useMatch } from '../../hooks/use-match.js';
import {
  Dialog,
  Divider,
  Gap,
  List,
  Menu,
  Paragraph,
  TextGrid,
  useMenu,
  useScreens,
  type Piece,
} from '../../kit/index.js';
import { SHOT_TONES, toneOf } from '../../theme/tones.js';

/** The marks of plain mode, in the colours of the sea. */
const LOOKS = {
  hit: { tone: 'onFire', band: 'fire' },
  sunk: { tone: 'onFire', band: 'fire' },
  miss: { tone: 'foam', band: 'splash' },
  unknown: { tone: 'ripple', band: 'water' },
} as const;

interface ShotsDialogProps {
  readonly match: Match;
  readonly topic: 'scores' | 'boards';
}

/** The scores or the board of one player, who is asked for first. */
export function ShotsDialog({ match, topic: firstTopic }: ShotsDialogProps): ReactElement {
  const { back, quit } = useScreens();
  const view = useMatch(match);
  const { game, players } = view;
  const [topic, setTopic] = useState(firstTopic);
  const [seat, pick] = useState<Seat | null>(null);
  const menu = useMenu(SEATS, { onPick: pick });
  const next = topic === 'scores' ? 'boards' : 'scores';
  const actions: Action[] = [
    ...SEATS.map((one) => ({
      keys: [`${one + 1}`],
      label: `player ${one + 1}`,
      says: players[one].name,
      isForKeys: seat === null,
      run: () => pick(one),
    })),
    {
      keys: ['tab', ...(next === 'boards' ? '3b' : 's')],
      label: next,
      shown: 'spare',
      run: () => setTopic(next),
    },
    backAction(back),
    quitAction(quit, ['4', 'q']),
  ];
  const heading = topic === 'scores' ? 'Scores' : 'Boards';
  if (seat === null) {
    return (
      <Dialog title={heading} size="small" actions={[...menu.actions, ...actions]}>
        <Paragraph>Which player?</Paragraph>
        <Gap />
        <Menu
          {...menu}
          row={(one) => ({ label: `${one + 1}  ${players[one].name}`, tone: toneOf(one) })}
        />
      </Dialog>
    );
  }

  const chart = game.charts[seat];
  const markOf = (cell: Cell): Piece => {
    const mark = markAt(game.rules, chart, cell);
    return { text: BOARD_MARKS[mark], ...LOOKS[mark] };
  };
  const shots = chart.shots.map((shot, order) => ({
    text: listShot(game, shot, order),
    tone: SHOT_TONES[shot.result],
  }));
  return (
    <Dialog
      key={`${topic} ${seat}`}
      title={`${heading}: ${players[seat].name}`}
      size="large"
      actions={actions}
    >
      {topic === 'boards' ? (
        <TextGrid grid={game.rules} markOf={markOf} />
      ) : (
        <>
          <Paragraph>{scoreParts(view, seat).join(' · ')}</Paragraph>
          <Divider />
          <List items={shots.length > 0 ? shots : [{ text: 'No shots yet.', tone: 'dim' }]} />
        </>
      )}
    </Dialog>
  );
}
