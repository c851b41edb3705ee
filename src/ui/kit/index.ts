// All that a screen may use to show something or to hear the player. None of it takes a size:
// a screen says what there is, and the kit decides where it goes. In the page's bundle,
// `web/kit/index.ts` takes the place of this file.

export {
  UNUSED_SETTINGS,
  useBookmark,
  useClipboard,
  useIsTakenOver,
  useSound,
  type Sound,
} from '../host/hooks.js';
export { Columns, Filler, Gap, Optional } from './area.js';
export { Calendar, type Day } from './calendar.js';
export { Covered } from './covered.js';
export { Form, TextBox } from './form.js';
export { Card } from './grid/card.js';
export { GridScreen, type Dragging, type GridScreenProps } from './grid/grid-screen.js';
export type { GridView } from './grid/grid.js';
export { Headings } from './grid/headings.js';
export { Legend, ShadeKey } from './grid/legend.js';
export { Ships, type ShownShip } from './grid/ships.js';
export { SmallGrids } from './grid/small-grids.js';
export { Status } from './grid/status.js';
export { TextGrid } from './grid/text-grid.js';
export type { Help } from './help.js';
export { Beads, Facts, Latest, List, Log } from './lists.js';
export { Menu, MenuBar, Tabs, type MenuRow } from './menu.js';
export { Gauges, Progress, Timeline } from './meters.js';
export { Dialog, HarbourScreen, Screen } from './pages.js';
export { Divider, Panel } from './panel.js';
export { Illustrated, Picture } from './picture.js';
export { QrCode } from './qr-code.js';
export { RouteMap } from './route-map.js';
export * from './shared/index.js';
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
export { howTo, nameOf } from './wording.js';
