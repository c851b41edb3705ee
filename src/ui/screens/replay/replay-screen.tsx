import { Box, Text } from 'ink';
import { useEffect, useMemo, useReducer, type ReactElement } from 'react';
import { reviewGame, reviewVolley, type ShotPlace } from '../../../analysis/review.js';
import { chartBefore } from '../../../game/game.js';
import { other, type Seat } from '../../../game/seat.js';
import { versus } from '../../../text/battle.js';
import { rulesTitle } from '../../../text/rules.js';
import { count, percent } from '../../../text/words.js';
import { Arena, pointing, TwoBoards } from '../../board/arena.js';
import { Board } from '../../board/board.js';
import { useTwoBoards, type BoardFit } from '../../board/fit.js';
import { HeatLegend } from '../../board/legend.js';
import { watersOf } from '../../board/waters.js';
import { Badge } from '../../components/badge.js';
import { Screen } from '../../components/screen.js';
import { TextInput } from '../../components/text-input.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useSlices } from '../../hooks/use-slices.js';
import { useTheme } from '../../hooks/use-theme.js';
import {
  backKey,
  LEFT_OR_RIGHT,
  quitKey,
  stepOf,
  typingKeys,
  UP_OR_DOWN,
  type Binding,
} from '../../keys.js';
import { colorOf } from '../../theme/theme.js';
import { useHelpKey } from '../help/help-dialog.js';
import { Commentary, Timeline, type Replayed } from './commentary.js';
import { firstReplay, reduceReplay } from './reducer.js';
import { SummaryDialog, SummaryNotes, worstKeys, worstOf } from './summary.js';

const AUTOPLAY_MS = 900;
const STEP_COLUMNS = 27;

const HOW_TO_READ = [
  'The heat map shows where ships were likely, from only what the shooter knew before the shot.',
  'The sight is on the shot that was taken, and the other mark on the one that hard would have taken.',
  'Shot quality compares the chance of each shot with that of the one hard would have taken.',
  'Luck is the hits that a player got, less the hits that those shots could expect.',
];

const inOrder = (a: ShotPlace, b: ShotPlace): number => a.move - b.move || a.order - b.order;

/** Steps through a finished game, a shot at a time. */
export function ReplayScreen({ replayed }: { readonly replayed: Replayed }): ReactElement {
  const { game, players, fleets } = replayed;
  const end = game.volleys.length;
  const theme = useTheme();
  const { openDialog, back, quit } = useScreens();
  const [replay, dispatch] = useReducer(reduceReplay, game.volleys, firstReplay);
  const { move, order, typed, isPlaying, showsHeat } = replay;
  const work = useSlices(() => reviewGame(game));
  const review = work.done ? work.value : null;
  const volley = useMemo(
    () => (move < end ? (review?.moves[move] ?? reviewVolley(game, move)) : null),
    [game, review, move, end],
  );
  const fit = useTwoBoards(game.rules, volley?.seat ?? game.volleys.at(-1)?.seat ?? 0);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => dispatch({ type: 'tick' }), AUTOPLAY_MS);
    return () => clearInterval(timer);
  }, [isPlaying]);

  const go = (to: { move: number; order?: number }): void =>
    dispatch({ type: 'go', move: to.move, order: to.order });
  const type = (text: string | null): void => dispatch({ type: 'type', text });
  const worst = worstOf(review).sort(inOrder);
  const summary = (): void => {
    dispatch({ type: 'pause' });
    openDialog(<SummaryDialog players={players} review={review!} onJump={go} />);
  };
  const keys: Binding[] = [
    {
      keys: LEFT_OR_RIGHT,
      label: 'step',
      run: (key) => dispatch({ type: 'step', by: stepOf(key).col }),
    },
    {
      keys: UP_OR_DOWN,
      label: 'ten moves',
      footer: 'never',
      run: (key) => go({ move: move + 10 * stepOf(key).row }),
    },
    {
      keys: ['home', 'end'],
      label: 'the start, the end',
      footer: 'never',
      run: (key) => go({ move: key === 'home' ? 0 : end }),
    },
    {
      keys: ['space'],
      label: isPlaying ? 'pause' : 'play',
      run: () => dispatch({ type: isPlaying ? 'pause' : 'play' }),
    },
    { keys: ['s', 'enter'], label: 'summary', when: review !== null, run: summary },
    {
      keys: ['w', 'tab'],
      label: 'worst',
      when: worst.length > 0,
      run: () => go(worst.find((shot) => inOrder(shot, replay) > 0) ?? worst[0]!),
    },
    { ...worstKeys(review, go), footer: 'never' },
    {
      keys: ['g', '9'],
      label: 'go to',
      help: 'go to a move; or click the bar',
      footer: 'spare',
      run: () => type(''),
    },
    {
      keys: ['m', '0'],
      label: 'map',
      help: 'the heat map, on or off',
      footer: 'spare',
      run: () => dispatch({ type: 'toggle-heat' }),
    },
    backKey(back),
    useHelpKey(
      () => keys,
      'Reading the review',
      () => HOW_TO_READ,
    ),
    { ...quitKey(quit, ['q']), footer: 'spare' },
  ];
  const promptKeys = [
    { keys: ['enter'], label: 'go', run: () => go({ move: typed ? Number(typed) - 1 : move }) },
    ...typingKeys(typed ?? '', type),
    backKey(() => type(null)),
  ];

  const board = (shooter: Seat, boardFit: BoardFit): ReactElement => {
    const acting = volley?.seat === shooter ? volley : null;
    const waters = watersOf(game.rules, fleets[other(shooter)], chartBefore(game, shooter, move));
    const heat = showsHeat && acting?.odds;
    const fired = acting?.shots.map(({ shot }) => shot.cell) ?? [];
    return (
      <Board
        fit={boardFit}
        waters={(heat ? waters.withHeat(heat.chances) : waters)
          .with(acting?.best ?? [], { sight: 'advice' })
          .with(fired, { sight: 'cursor' })}
        cursor={fired[order] ?? null}
        title={<Text color={theme[colorOf(shooter)]}>{players[shooter].name}&apos;s shots</Text>}
        caption={
          heat && (
            <HeatLegend
              subject={heat.exact ? 'Odds' : 'Est. odds'}
              chances={heat.chances}
              fit={boardFit}
            />
          )
        }
        active={acting && colorOf(shooter)}
      />
    );
  };
  const ofSalvo = volley && volley.shots.length > 1 ? `, shot ${order + 1}` : '';
  const step = (
    <>
      <Box width={STEP_COLUMNS}>
        <Badge>
          {volley ? `Move ${move + 1} of ${end}${ofSalvo}` : `End, after ${count(end, 'move')}`}
        </Badge>
      </Box>
      <Timeline
        width={fit.width - STEP_COLUMNS}
        {...{ move, end }}
        onSeek={(to) => go({ move: to })}
      />
    </>
  );
  return (
    <Screen keys={typed === null ? keys : promptKeys}>
      <Arena
        fit={fit}
        title={`Replay · ${rulesTitle(game.rules)} · ${versus(players)}`}
        log={<Commentary {...{ replayed, volley, order }} />}
        status={typed === null ? step : <TextInput label="Go to move:" text={typed} />}
      >
        <TwoBoards
          fit={fit}
          board={board}
          heading={(seat) => (
            <Text bold color={theme[colorOf(seat)]} wrap="truncate">
              {pointing(fit, seat, players[seat].name)}
            </Text>
          )}
          notes={(seat, { width }) =>
            work.done ? (
              <SummaryNotes review={work.value} {...{ seat, width }} />
            ) : (
              <Text color={theme.dim}>Reviewing: {percent(work.value)}</Text>
            )
          }
        />
      </Arena>
    </Screen>
  );
}
