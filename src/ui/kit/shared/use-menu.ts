import { useState } from 'react';
import { clamp } from '../../../game/clamp.js';
import { LEFT_OR_RIGHT, listActions, mainAction, stepOf, type Action } from '../../actions.js';

const PAGE = 10;

export interface MenuState<T> {
  readonly items: readonly T[];
  readonly chosen: number;
  /** Null goes back to where it starts. */
  readonly choose: (index: number | null) => void;
  readonly move: (by: number) => void;
  readonly click: (index: number) => void;
  /** For the screen to list among its own. */
  readonly actions: readonly Action[];
}

interface MenuOptions<T> {
  /** Where the cursor stands until it is moved. */
  readonly start?: number;
  readonly onPick?: (item: T, index: number) => void;
  /** What picking the item is called. */
  readonly verb?: (item: T) => string;
  /** Choosing an item shows something of it, so a first click does no more than that. */
  readonly hasPreview?: boolean;
}

/** The cursor of any list, and the actions that move it and pick. */
export function useMenu<T>(items: readonly T[], options: MenuOptions<T> = {}): MenuState<T> {
  const { start = 0, onPick, verb = () => 'select', hasPreview } = options;
  const [wanted, choose] = useState<number | null>(null);
  // It stops at the ends, also of a list that has shrunk under it.
  const within = (index: number): number => clamp(index, 0, Math.max(0, items.length - 1));
  const chosen = within(wanted ?? start);
  const move = (by: number): void => choose(within(chosen + by));
  const click = (index: number): void => {
    choose(index);
    if (!hasPreview || index === chosen) onPick?.(items[index]!, index);
  };
  const item = items[chosen];
  const actions = [
    ...(items.length > 1 ? listActions('choose', PAGE, move) : []),
    ...(onPick && item !== undefined
      ? [{ ...mainAction(verb(item), () => onPick(item, chosen)), isForKeys: !hasPreview }]
      : []),
  ];
  return { items, chosen, choose, move, click, actions };
}

export interface TabsState {
  readonly names: readonly string[];
  readonly chosen: number;
  readonly choose: (index: number) => void;
  /** For the screen to list among its own. */
  readonly action: Action;
}

export function useTabs(names: readonly string[], first = 0): TabsState {
  const [chosen, choose] = useState(first);
  const run = (key: string): void => {
    const step = key === 'shift-tab' ? -1 : stepOf(key).col || 1;
    choose((chosen + names.length + step) % names.length);
  };
  const action = {
    keys: [...LEFT_OR_RIGHT, 'tab', 'shift-tab'],
    label: 'page',
    isForKeys: true,
    run,
  };
  return { names, chosen, choose, action };
}

const CHOOSING = ['up', 'down', 'tab', 'shift-tab', 'wheel-up', 'wheel-down'];

/** Moves among fields, where the letters and the other arrows are for what is in them. */
export function fieldsAction(move: (by: number) => void): Action {
  const run = (key: string): void => move(key === 'shift-tab' ? -1 : stepOf(key).row || 1);
  return { keys: CHOOSING, label: 'choose', shown: 'spare', isForKeys: true, run };
}
