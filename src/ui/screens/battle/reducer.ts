import type { Cell } from '../../../game/cell.js';

/** What the battle shows beyond the game and each player's aim. It is never saved. */
export interface BattleState {
  /** The cursor on the other grid, while it is there. */
  readonly inspecting: Cell | null;
  /** A shot was tried there. */
  readonly isMisplaced: boolean;
  readonly isHinting: boolean;
  /** The result's card has been put aside, to see the fleets. */
  readonly isCardAside: boolean;
}

export const BATTLE_START: BattleState = {
  inspecting: null,
  isMisplaced: false,
  isHinting: false,
  isCardAside: false,
};

export type BattleAction =
  | { readonly type: 'inspect'; readonly cell: Cell | null }
  | { readonly type: 'misplaced-shot' | 'toggle-hint' | 'toggle-card' };

export function reduceBattle(state: BattleState, action: BattleAction): BattleState {
  switch (action.type) {
    case 'inspect':
      return action.cell === state.inspecting
        ? state
        : { ...state, inspecting: action.cell, isMisplaced: false };
    case 'misplaced-shot':
      return { ...state, isMisplaced: true };
    case 'toggle-hint':
      return { ...state, isHinting: !state.isHinting };
    case 'toggle-card':
      return { ...state, isCardAside: !state.isCardAside };
  }
}
