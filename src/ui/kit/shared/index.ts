// The part of the kit that draws nothing, and so is the same in a terminal and on the page.

export {
  lookingAt,
  type Dragging,
  type GridScreenProps,
  type GridUse,
  type GridView,
} from './grid-screen.js';
export { useHeldKeyGuard, useHoldKeys, useIsOnTop, useRetryKey } from './keys.js';
export { useBanner, useScreens } from './screens.js';
export { useGridInput, type GridInput } from './use-grid-input.js';
export { fieldsAction, useMenu, useTabs, type MenuState, type TabsState } from './use-menu.js';
export { HELP, type Help } from './captions.js';
export type { ShownShip } from './ships.js';
