// All that a screen may use to show something or to hear the player. None of it takes a size:
// a screen says what there is, and the kit decides where it goes.

export {
  useClipboard,
  useHeldKeyGuard,
  useHoldKeys,
  useIsOnTop,
  useRetryKey,
  useRing,
} from '../host/hooks.js';
export { Columns, Filler, Gap, Optional } from './area.js';
export { useAsk } from './ask.js';
export { Calendar, type Day } from './calendar.js';
export { nameOf } from './captions.js';
export { fieldsAction, Form, TextBox } from './form.js';
export { Card } from './grid/card.js';
export { lookingAt, type GridUse } from './grid/grid-actions.js';
export { GridScreen, type GridScreenProps } from './grid/grid-screen.js';
export type { GridView } from './grid/grid.js';
export { Headings } from './grid/headings.js';
export { Legend, ShadeKey, type LegendEntry } from './grid/legend.js';
export { Ships, type ShownShip } from './grid/ships.js';
export { Status } from './grid/status.js';
export { TextGrid } from './grid/text-grid.js';
export { useGridInput, type GridInput } from './grid/use-grid-input.js';
export { HELP, type Help } from './help.js';
export { Beads, Facts, Latest, List, Log } from './lists.js';
export {
  Menu,
  MenuBar,
  Tabs,
  useMenu,
  useTabs,
  type MenuRow,
  type MenuState,
  type TabsState,
} from './menu.js';
export { Gauges, Progress, Timeline } from './meters.js';
export { Dialog, HarbourScreen, Screen } from './pages.js';
export { Divider, Panel } from './panel.js';
export { Illustrated, Picture } from './picture.js';
export { Covered, Root, useBanner } from './root.js';
export { RouteMap } from './route-map.js';
export { useScreens } from './screens.js';
export { TextInput } from './text-input.js';
export {
  Badge,
  Line,
  Lines,
  Paragraph,
  Passage,
  Phrases,
  Selectable,
  Text,
  type Piece,
} from './text.js';
