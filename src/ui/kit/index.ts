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
export { Form, TextBox } from './form.js';
export { GridScreen } from './grid/grid-screen.js';
export { SmallGrids } from './grid/grid.js';
export { Legend, ShadeKey } from './grid/sea.js';
export { Ships } from './grid/ships.js';
export { Status } from './grid/status.js';
export { Beads, Latest, List, Log } from './lists.js';
export { Menu, MenuBar, Tabs, type MenuRow } from './menu.js';
export { Gauges, Headings, Progress, Timeline } from './meters.js';
export { Card, Divider, Panel } from './panel.js';
export { Illustrated, Picture } from './picture.js';
export { QrCode } from './qr-code.js';
export { RouteMap } from './route-map.js';
export { Covered, Dialog, HarbourScreen, Screen } from './screens.js';
export * from './shared/index.js';
export { Calendar, Facts, TextGrid, type Day } from './tables.js';
export { TextInput } from './text-input.js';
export {
  Badge,
  howTo,
  Line,
  Lines,
  nameOf,
  Paragraph,
  Passage,
  Phrases,
  Selectable,
  Text,
  type Piece,
} from './text.js';
