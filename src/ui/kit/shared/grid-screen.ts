import type { ReactNode } from 'react';
import { type Cell, type Size } from '../../../game/cell.js';
import type { Rules } from '../../../game/rules.js';
import type { Settings } from '../../../session/settings.js';
import { readCell } from '../../../text/refusals.js';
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
import type { Waters } from '../../board/waters.js';
import { useSettings } from '../../context.js';
import type { Color } from '../../theme/colors.js';
import type { TextInputProps } from '../text-input.js';
import type { Piece } from '../text.js';
import type { Help } from './captions.js';
import { useGridInput, type GridInput } from './use-grid-input.js';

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

/** A grid as a screen describes it. */
export interface GridView {
  readonly waters: Waters;
  readonly title: string;
  readonly tone?: Color;
  /** Short, and the most important first. */
  readonly captions?: readonly string[];
  /** Announced in their place: ways to say it, from the longest. */
  readonly news?: readonly string[] | undefined;
  /** The colour of the player who acts here now. */
  readonly active?: Color | null;
  /** Kept in view where the grid scrolls, as far as the cursor allows. */
  readonly focus?: Cell | undefined;
  /** About this grid, and shown near it. */
  readonly notes?: { readonly heading: string; readonly body: ReactNode };
}

/** For things on a grid that a finger can move. A terminal hears no drag, and has only `onCell`. */
export interface Dragging {
  readonly canDrag: (cell: Cell) => boolean;
  /** `to` is null if the drag is called off. */
  readonly onDrag: (from: Cell, to: Cell | null, isReleased: boolean) => void;
  /** A touch that did not move. */
  readonly onTap: (cell: Cell) => void;
}

export interface GridScreenProps {
  /** What game this is, in phrases, the most important first. */
  readonly title: readonly string[];
  /** How far it is. */
  readonly progress?: Piece | undefined;
  /** One or two. Of two that cannot be alike, the one `inPlay` is the larger. It has the cursor. */
  readonly grids: readonly GridView[];
  readonly inPlay?: number;
  /** The grid only illustrates the words, and gives way to them. */
  readonly isGridOptional?: boolean;
  /** Without one, the cursor only looks, and shows once it is moved. */
  readonly input?: AnyInput;
  readonly use?: GridUse | undefined;
  /** Otherwise a click moves the cursor. */
  readonly onCell?: (cell: Cell, grid: number, button: 'left' | 'right') => void;
  readonly dragging?: Dragging;
  readonly actions: readonly Action[];
  /** These are offered each key first, even while a cell is being typed. */
  readonly first?: readonly Action[];
  /** While there are any, the screen has no other. */
  readonly only?: readonly Action[] | null;
  readonly help?: Help;
  /** Always on show, before the children. */
  readonly lead?: ReactNode;
  /** Panels, the most important first. */
  readonly children?: ReactNode;
  /** The latest last. */
  readonly log?: readonly Piece[];
  /** Always on show. A refusal takes its place. */
  readonly notice?: ReactNode;
  /** The last line, which a prompt takes over. */
  readonly status: ReactNode;
  /** A few words at its right. */
  readonly aside?: ReactNode;
  /** Stands in front of the grids. */
  readonly card?: ReactNode;
}

/**
 * The keys that are the grid's and not the line's. While the line is one cell at most, the cursor
 * stands on that cell, and the arrows go on from there.
 */
function gridKeys(typed: string): string[] {
  const isOneCell = /^[a-z]?\d*$/i.test(typed);
  return ['up', 'down', ...(isOneCell ? ['left', 'right'] : [])];
}

const ERASING = ['backspace', 'delete'];

/** For a grid on which there is nothing to do but look. */
export function lookingAt(grid: Rules, input: AnyInput): GridUse {
  const submit = (text: string): void => {
    const cell = readCell(grid, text);
    if (cell.ok) input.point(cell.value);
    else input.refuse(cell.error);
  };
  return { moving: {}, typing: {}, prompt: 'Look at:', verb: 'look', submit };
}

/** The screen's own actions among those that move and type; or while the prompt is open, its alone. */
function gridActions(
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

interface GridControls {
  readonly input: AnyInput;
  readonly actions: readonly Action[];
  readonly help: Help | undefined;
  /** The line in which a cell is typed, while that is open. */
  readonly prompt: TextInputProps | null;
  readonly onCell: NonNullable<GridScreenProps['onCell']>;
}

/** All that a `GridScreen` does besides drawing. */
export function useGridControls(props: GridScreenProps): GridControls {
  const { first = [], only } = props;
  const { rules } = props.grids[0]!.waters;
  const looking = useGridInput(rules, null, null);
  const input = props.input ?? looking;
  const use = props.use ?? lookingAt(rules, input);
  const own = gridActions(props.actions, input, use, rules, useSettings().keys);
  const promptFor = (text: string): TextInputProps => ({
    label: use.prompt,
    text,
    leaves: [
      ...first.filter(isActive).flatMap(({ keys }) => keys),
      ...gridKeys(text),
      ...(text === '' ? ERASING : []),
    ],
    onChange: (typed) => input.update({ typed, refusal: null }),
  });
  return {
    input,
    actions: only ?? [...first, ...own],
    help: only || input.typed !== null ? undefined : props.help,
    prompt: only || input.typed === null ? null : promptFor(input.typed),
    onCell: props.onCell ?? input.point,
  };
}
