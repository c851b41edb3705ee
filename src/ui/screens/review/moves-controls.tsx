import { Text } from 'ink';
import { useEffect, type ReactElement } from 'react';
import type { ShotPlace } from '../../../ai/coach/review.js';
import { useTheme } from '../../context.js';
import { Clickable } from '../../host/hooks.js';
import { backKey, LEFT_OR_RIGHT, stepOf, UP_OR_DOWN, type Binding } from '../../keys.js';
import { usePageKeys, type PageProps } from './page.js';
import { inOrder } from './reducer.js';

const AUTOPLAY_MS = 900;
const LEAP = 10;

/** The keys that move through a game, and the timer that plays it. */
export function useMovesKeys(props: PageProps, costly: readonly ShotPlace[]): Binding[] {
  const { state, dispatch } = props;
  const { move, typed, isPlaying, showsShips, volleys } = state;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => dispatch({ type: 'tick' }), AUTOPLAY_MS);
    return () => clearInterval(timer);
  }, [isPlaying, dispatch]);

  const go = (to: number, order = 0): void => dispatch({ type: 'go', move: to, order });
  const type = (text: string | null): void => dispatch({ type: 'type', text });
  const toCostly = (key: string): void => {
    const next = costly.find((shot) => inOrder(shot, state) > 0) ?? costly[0]!;
    const previous = costly.findLast((shot) => inOrder(shot, state) < 0) ?? costly.at(-1)!;
    const shot = key === 'shift-tab' ? previous : next;
    go(shot.move, shot.order);
  };
  const keys = usePageKeys(props, [
    {
      keys: LEFT_OR_RIGHT,
      label: 'next shot',
      run: (key) => dispatch({ type: 'step', by: stepOf(key).col }),
    },
    {
      keys: UP_OR_DOWN,
      label: 'ten moves',
      footer: 'never',
      run: (key) => go(move + LEAP * stepOf(key).row),
    },
    {
      keys: ['home', 'end'],
      label: 'the start, the end',
      footer: 'never',
      run: (key) => go(key === 'home' ? 0 : volleys.length),
    },
    {
      keys: ['tab', 'w', 'shift-tab'],
      label: 'next mistake',
      help: 'your next mistake; with Shift, the one before',
      when: costly.length > 0,
      run: toCostly,
    },
    {
      keys: ['v', '8'],
      label: showsShips ? 'hide ships' : 'show ships',
      footer: 'spare',
      help: 'the ships, shown or hidden',
      run: () => dispatch({ type: 'toggle-ships' }),
    },
    {
      keys: ['space'],
      label: isPlaying ? 'pause' : 'play',
      footer: 'spare',
      run: () => dispatch({ type: isPlaying ? 'pause' : 'play' }),
    },
    {
      keys: ['g', '9'],
      label: 'go to a move; or click the bar',
      footer: 'never',
      run: () => type(''),
    },
    {
      keys: ['m', '0'],
      label: 'the shading, on or off',
      footer: 'never',
      run: () => dispatch({ type: 'toggle-heat' }),
    },
  ]);
  if (typed === null) return keys;
  return [
    { keys: ['enter'], label: 'go', run: () => go(typed ? Number(typed) - 1 : move) },
    backKey(() => type(null)),
  ];
}

interface TimelineProps {
  readonly width: number;
  readonly move: number;
  readonly end: number;
  /** The moves to mark. */
  readonly costly: readonly number[];
  readonly onSeek: (move: number) => void;
}

export function Timeline({ width, move, end, costly, onSeek }: TimelineProps): ReactElement {
  const theme = useTheme();
  const last = width - 1;
  const columnOf = (at: number): number => (end === 0 ? last : Math.round((at / end) * last));
  const head = columnOf(move);
  const marked = new Set(costly.map(columnOf));
  const charAt = (x: number): string =>
    x === head ? '●' : marked.has(x) ? '×' : x < head ? '━' : '─';
  const runs = Array.from({ length: width }, (_, x) => charAt(x))
    .join('')
    .match(/×+|─+|[━●]+/g)!;
  return (
    <Clickable flexShrink={0} onClick={({ x }) => onSeek(Math.round((x / last) * end))}>
      <Text>
        {runs.map((run, at) => (
          <Text
            key={at}
            color={run[0] === '×' ? theme.bad : run[0] === '─' ? theme.border : theme.accent}
          >
            {run}
          </Text>
        ))}
      </Text>
    </Clickable>
  );
}
