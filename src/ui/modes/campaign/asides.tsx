import { Box, Text } from 'ink';
import { memo, useMemo, type ReactElement } from 'react';
import { isComplete } from '../../../game/fleet.js';
import type { MatchView } from '../../../session/match/view.js';
import { stageOf } from '../../../session/modes/campaign/stages.js';
import { SCRIPTS } from '../../../text/modes/campaign-cast.js';
import { remarksOf } from '../../../text/modes/campaign-remarks.js';
import { TACTICS, tipFor, type Tip } from '../../../text/modes/campaign-tips.js';
import { describeRumour } from '../../../text/modes/campaign.js';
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

// A remark stays up for so many volleys, or for one round where it covers the log.
const REMARK_VOLLEYS = 4;

interface AsideProps {
  readonly view: MatchView;
  readonly fit: Fit;
}

/** Under the log of a battle: what the enemy has just said, and a tip or else the rumour. */
export const BattleNotice = memo(function BattleNotice({ view, fit }: AsideProps): ReactElement {
  const theme = useTheme();
  const { game } = view;
  const stage = stageOf(view.campaign!.stage);
  const tip = tipFor(stage.id, game);
  const remark = remarksOf(stage.id, game).at(-1)!;
  const age = game.volleys.length - remark.volleys;
  const isFresh = remark.volleys > 0 && age < (fit.logRows > 1 ? REMARK_VOLLEYS : 2);
  const said = `"${remark.text}"`;
  const named = `${stage.name}: ${said}`;
  const lines = [
    ...(isFresh ? [{ text: named.length <= fit.width ? named : said, color: theme.player2 }] : []),
    ...(tip ? [{ text: TIPS[tip], color: theme.good }] : []),
  ];
  return (
    <>
      {lines.slice(-Math.max(1, fit.logRows - 1)).map(({ text, color }) => (
        <Text key={text} color={color} wrap="truncate">
          {text}
        </Text>
      ))}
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
