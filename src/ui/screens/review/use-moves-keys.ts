import { useEffect } from 'react';
import type { ShotPlace } from '../../../ai/coach/review.js';
import {
  backKey,
  LEFT_OR_RIGHT,
  stepOf,
  typingKeys,
  UP_OR_DOWN,
  type Binding,
} from '../../keys.js';
import { usePageKeys, type PageProps } from './page.js';
import { inOrder } from './reducer.js';

const AUTOPLAY_MS = 900;
const LEAP = 10;

/** The keys that move through a game, and the timer that plays it. */
export function useMovesKeys(props: PageProps, costly: readonly ShotPlace[]): Binding[] {
  const { replay, dispatch } = props;
  const { move, typed, isPlaying, showsShips, volleys } = replay;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => dispatch({ type: 'tick' }), AUTOPLAY_MS);
    return () => clearInterval(timer);
  }, [isPlaying, dispatch]);

  const go = (to: number, order = 0): void => dispatch({ type: 'go', move: to, order });
  const type = (text: string | null): void => dispatch({ type: 'type', text });
  const toCostly = (key: string): void => {
    const next = costly.find((shot) => inOrder(shot, replay) > 0) ?? costly[0]!;
    const previous = costly.findLast((shot) => inOrder(shot, replay) < 0) ?? costly.at(-1)!;
    const shot = key === 'shift-tab' ? previous : next;
    go(shot.move, shot.order);
  };
  const keys = usePageKeys(props, [
    {
      keys: LEFT_OR_RIGHT,
      label: 'step',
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
      label: 'costly',
      help: 'your next costly shot; with Shift, the one before',
      when: costly.length > 0,
      run: toCostly,
    },
    {
      keys: ['v', '8'],
      label: showsShips ? 'hide ships' : 'ships',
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
      label: 'the heat map, on or off',
      footer: 'never',
      run: () => dispatch({ type: 'toggle-heat' }),
    },
  ]);
  if (typed === null) return keys;
  return [
    { keys: ['enter'], label: 'go', run: () => go(typed ? Number(typed) - 1 : move) },
    ...typingKeys(typed, type),
    backKey(() => type(null)),
  ];
}
