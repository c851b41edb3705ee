import { onGrid, parseCell, type Size } from '../../../game/cell.js';
import type { Rules } from '../../../game/rules.js';
import type { Settings } from '../../../session/settings.js';
import { describeRefusal } from '../../../text/refusals.js';
import {
  ANY_KEY,
  ANY_WAY,
  backAction,
  isActive,
  LETTERS,
  mainAction,
  withoutColumns,
  type Action,
  type ActionHelp,
} from '../../actions.js';
import type { GridInput } from './use-grid-input.js';

/** What moving and typing are for on a screen. */
export interface GridUse {
  readonly moving: Pick<ActionHelp, 'label' | 'help'>;
  readonly typing: Pick<ActionHelp, 'caption' | 'label' | 'help'>;
  /** Before the text, and for the action that submits it. */
  readonly prompt: string;
  readonly verb: string;
  readonly submit: (text: string) => void;
  /** Whether text that came all at once is meant for the prompt, though it starts with no cell. */
  readonly takesPaste?: (text: string) => boolean;
}

type AnyInput = Omit<GridInput, 'hand' | 'update'> & {
  readonly update: (changes: { typed?: string | null; refusal?: null }) => void;
};

export type { AnyInput as AnyGridInput };

/**
 * The keys that are the grid's and not the line's. While the line is one cell at most, the cursor
 * stands on that cell, and the arrows go on from there.
 */
function gridKeys(typed: string): string[] {
  const isOneCell = /^[a-z]?\d*$/i.test(typed);
  return ['up', 'down', ...(isOneCell ? ['left', 'right'] : [])];
}

const ERASING = ['backspace', 'delete'];

/** The keys that an open prompt leaves to its screen. `first` are the actions that come before it. */
export function promptLeaves(typed: string, first: readonly Action[]): string[] {
  const taken = first.filter(isActive).flatMap(({ keys }) => keys);
  return [...taken, ...gridKeys(typed), ...(typed === '' ? ERASING : [])];
}

/** For a grid on which there is nothing to do but look. */
export function lookingAt(grid: Rules, input: AnyInput): GridUse {
  const submit = (text: string): void => {
    const cell = parseCell(text);
    if (cell.ok && onGrid(grid, cell.value)) input.point(cell.value);
    else
      input.refuse(
        describeRefusal(
          grid,
          cell.ok ? { code: 'off-grid', cell: cell.value, size: grid } : cell.error,
        ),
      );
  };
  return { moving: {}, typing: {}, prompt: 'Look at:', verb: 'look', submit };
}

/** The screen's own actions among those that move and type; or while the prompt is open, its alone. */
export function gridActions(
  own: readonly Action[],
  input: AnyInput,
  use: GridUse,
  grid: Size,
  scheme: Settings['keys'],
): Action[] {
  const { typed, refusal, update, move } = input;
  const forget: Action = {
    keys: [ANY_KEY],
    when: refusal !== null,
    passes: true,
    run: () => update({ refusal: null }),
  };
  if (typed !== null) {
    const close = (): void => update({ typed: null });
    return [
      forget,
      mainAction(use.verb, () => use.submit(typed), ['enter']),
      { keys: ERASING, when: typed === '', run: close },
      { keys: gridKeys(typed), run: move },
      backAction(close),
    ];
  }
  const moving: Action[] = own.some(({ keys }) => keys.includes('down'))
    ? []
    : [{ ...use.moving, keys: ANY_WAY, shown: 'spare', isForKeys: true, run: move }];
  const paste = (_: string, text: string): void => {
    if (/^\s*[a-z]\d/i.test(text) || use.takesPaste?.(text)) update({ typed: text.trim() });
  };
  return [
    forget,
    ...withoutColumns([...moving, ...own], grid, scheme),
    // On every letter that is left: the digit of a cell that is off the grid is no command either.
    {
      ...use.typing,
      keys: LETTERS,
      shown: 'spare',
      latinOnly: true,
      isForKeys: true,
      run: (key) => update({ typed: key }),
    },
    { keys: ['paste'], run: paste },
  ];
}
