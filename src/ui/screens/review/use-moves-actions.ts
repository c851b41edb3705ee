import { useEffect } from 'react';
import type { ShotPlace } from '../../../ai/coach/grade.js';
import { LEFT_OR_RIGHT, mainAction, stepOf, UP_OR_DOWN, type Action } from '../../actions.js';
import { useLeaving, type PageProps } from './page.js';
import { inOrder } from './reducer.js';

const AUTOPLAY_MS = 900;
const LEAP = 10;

/** The actions that move through a game, and the timer that plays it. */
export function useMovesActions(props: PageProps, costly: readonly ShotPlace[]): Action[] {
  const { state, dispatch, showing } = props;
  const { move, isPlaying, showsShips, volleys } = state;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => dispatch({ type: 'tick' }), AUTOPLAY_MS);
    return () => clearInterval(timer);
  }, [isPlaying, dispatch]);

  const go = (to: number, order = 0): void => dispatch({ type: 'go', move: to, order });
  const toCostly = (key: string): void => {
    const next = costly.find((shot) => inOrder(shot, state) > 0) ?? costly[0]!;
    const previous = costly.findLast((shot) => inOrder(shot, state) < 0) ?? costly.at(-1)!;
    const shot = key === 'shift-tab' ? previous : next;
    go(shot.move, shot.order);
  };
  const leaving = useLeaving(showing?.onEnd ?? (() => dispatch({ type: 'open', page: 'summary' })));
  return [
    ...(showing ? [mainAction('skip to the result', showing.onEnd, ['enter'])] : []),
    {
      keys: LEFT_OR_RIGHT,
      label: 'next shot',
      run: (key) => dispatch({ type: 'step', by: stepOf(key).col }),
    },
    {
      keys: UP_OR_DOWN,
      label: 'ten moves',
      isForKeys: true,
      shown: 'help',
      run: (key) => go(move + LEAP * stepOf(key).row),
    },
    {
      keys: ['home', 'end'],
      label: 'the start, the end',
      isForKeys: true,
      shown: 'help',
      run: (key) => go(key === 'home' ? 0 : volleys.length),
    },
    {
      keys: ['tab', 'w', 'shift-tab'],
      label: 'next mistake ×',
      says: 'Next mistake',
      help: 'your next mistake, which the bar marks; with Shift, the one before',
      when: costly.length > 0,
      run: toCostly,
    },
    {
      keys: ['v', '8'],
      label: showsShips ? 'hide ships' : 'show ships',
      shown: 'spare',
      help: 'the ships, shown or hidden',
      run: () => dispatch({ type: 'toggle-ships' }),
    },
    {
      keys: ['space'],
      label: isPlaying ? 'pause' : 'play',
      shown: 'spare',
      run: () => dispatch({ type: isPlaying ? 'pause' : 'play' }),
    },
    {
      keys: ['g', '9'],
      label: 'go to a move; or click the bar',
      isForKeys: true,
      shown: 'help',
      run: () => dispatch({ type: 'type', text: '' }),
    },
    {
      keys: ['m', '0'],
      label: 'the shading, on or off',
      says: state.showsHeat ? 'Hide the shading' : 'Show the shading',
      shown: 'help',
      run: () => dispatch({ type: 'toggle-heat' }),
    },
    ...leaving,
  ];
}
