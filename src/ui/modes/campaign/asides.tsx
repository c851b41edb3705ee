import { Box, Text } from 'ink';
import { memo, useMemo, type ReactElement } from 'react';
import { isComplete } from '../../../game/fleet.js';
import type { GameState } from '../../../game/game.js';
import type { MatchView } from '../../../session/match/view.js';
import { stageOf, type Stage } from '../../../session/modes/campaign/stages.js';
import { wrapWords } from '../../../text/columns.js';
import { habitOf, SCRIPTS } from '../../../text/modes/campaign-cast.js';
import { remarksOf } from '../../../text/modes/campaign-remarks.js';
import { TACTICS, tipFor, type Tip } from '../../../text/modes/campaign-tips.js';
import { describeRumour } from '../../../text/modes/campaign.js';
import { logRoomOf } from '../../board/board-layout.js';
import type { Fit } from '../../board/fit.js';
import { Picture, Waves } from '../../components/picture.js';
import { useSettings, useTerminalSize, useTheme } from '../../context.js';
import { WEAPON_KEYS } from '../battle/use-weapons.js';
import { goalLines } from './pages.js';
import { PORTRAIT, PORTRAITS } from './portraits.js';
import { Paragraphs } from './story.js';

/** Each fits one line of the narrowest screen. */
const TIPS: Record<Tip, string> = {
  ...TACTICS,
  fire: 'Arrows aim, Enter fires. Or click.',
  type: 'Or type a cell, like c4, then Enter.',
  help: '? lists every key. Esc is the menu.',
  salvo: 'Space marks a cell. Enter fires all.',
  bomb: `Your bomb is ready: press ${WEAPON_KEYS.bomb}.`,
  missile: `Your missile is ready: press ${WEAPON_KEYS.missile}.`,
  strike: `Your strike is ready: press ${WEAPON_KEYS.strike}.`,
};

interface AsideProps {
  readonly view: MatchView;
  readonly fit: Fit;
}

/** The first hit is also when water first turns calm. */
const FIRST_HIT = `${TACTICS.follow} Ships never touch, so corners are empty.`;

/** What the enemy has said since the player last fired, by its whole name or else its last. */
function freshRemark({ id, name }: Stage, game: GameState, width: number): string[] {
  const { volleys, text } = remarksOf(id, game).at(-1)!;
  if (volleys === 0 || game.volleys.slice(volleys).some(({ seat }) => seat === 0)) return [];
  const named = `${name}: "${text}"`;
  return [named.length <= width ? named : `${name.split(' ').at(-1)}: "${text}"`];
}

/** Under the log of a battle: what the enemy has just said or else the rumour, and a tip. */
export const BattleNotice = memo(function BattleNotice({ view, fit }: AsideProps): ReactElement {
  const theme = useTheme();
  const { letters } = useSettings();
  const { game } = view;
  const stage = stageOf(view.campaign!.stage);
  const { width, rows } = logRoomOf(fit);
  // The log keeps a row, unless it has only one.
  let left = Math.max(1, rows - 1);
  const take = (forms: readonly string[]): string | undefined => {
    const lines = forms.map((form) => wrapWords(form, width)).find(({ length }) => length <= left);
    left -= lines?.length ?? 0;
    return lines?.join('\n');
  };
  const tip = tipFor(stage.id, game);
  const advice = tip && take(tip === 'follow' ? [FIRST_HIT, TIPS.follow] : [TIPS[tip]]);
  const remark = take(freshRemark(stage, game, width));
  const habit = habitOf(stage.id, letters);
  const isRumourDue = habit && !remark && !game.outcome && rows > 1 && !hasRoomForEnemy(fit);
  const whole = describeRumour(stage, letters).filter(({ length }) => length <= width);
  const rumour = isRumourDue && take([...whole, `Rumour: ${habit.gist}`]);
  return (
    <>
      {remark && <Text color={theme.player2}>{remark}</Text>}
      {rumour && <Text color={theme.player1}>{rumour}</Text>}
      {advice && <Text color={theme.good}>{advice}</Text>}
    </>
  );
});

// The portrait loses a pixel at each side in the narrowest column that takes it.
const LEAST_PANEL = { width: PORTRAIT.width - 2, rows: 22 };

export function hasRoomForEnemy({ beside, rows }: Fit): boolean {
  return beside >= LEAST_PANEL.width && rows >= LEAST_PANEL.rows;
}

/** Between the grids of a large window: the enemy, the rumour and the stars to play for. */
export const EnemyPanel = memo(function EnemyPanel({ view, fit }: AsideProps): ReactElement {
  const theme = useTheme();
  const campaign = view.campaign!;
  const stage = stageOf(campaign.stage);
  const advice = describeRumour(stage, useSettings().letters)[0] ?? SCRIPTS[stage.id].lesson;
  const width = Math.min(PORTRAIT.width, fit.beside);
  const art = useMemo(() => {
    const cut = Math.floor((PORTRAIT.width - width) / 2);
    return PORTRAITS[stage.id].map((row) => row.slice(cut, cut + width));
  }, [stage, width]);
  return (
    <Box flexDirection="column" alignItems="center" rowGap={1} paddingTop={1} overflowY="hidden">
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Picture {...{ art }} />
        <Waves {...{ width }} />
        <Text bold color={theme.player2}>
          {stage.name}
        </Text>
      </Box>
      <Paragraphs
        paragraphs={[[{ text: advice, color: 'player1' }], goalLines(campaign, campaign.stars)]}
        width={width}
      />
    </Box>
  );
});

/** While placing: the keys in the first stage, and later a rumour that says where to hide. */
export function usePlacingNote({ campaign, fleets }: MatchView): string | undefined {
  const { letters } = useSettings();
  const isNarrow = useTerminalSize().width < 70;
  const stage = stageOf(campaign!.stage);
  if (stage.enemy.hunts)
    return isNarrow ? 'Mind the rumour. ? shows it again.' : describeRumour(stage, letters)[0];
  if (stage.number > 1 || isComplete(fleets[0])) return undefined;
  if (fleets[0].some(Boolean)) return 'In a hurry? Press x to place them all.';
  return isNarrow
    ? 'Arrows move the ship, Enter drops it.'
    : 'Arrows move the ship, r turns it, and Enter drops it. Or click twice.';
}
