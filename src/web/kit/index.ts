// The kit in HTML. The page's build puts this file in the place of `ui/kit/index.ts`, so every
// screen is written once. Each part takes its props from the terminal's, through `Props`.

export * from '../../ui/kit/shared/index.js';
export { useBookmark } from '../history.js';
export { useClipboard } from '../share.js';
export { useSound } from '../sound.js';
export { useIsTakenOver } from '../take-over.js';
export { Form, TextBox, TextInput, UNUSED_SETTINGS } from './form.js';
export { Card, Covered, Dialog, HarbourScreen, Screen } from './frame.js';
export { SmallGrids } from './grid.js';
export { GridScreen } from './grid-screen.js';
export { Beads, Calendar, Facts, Latest, List, Log, TextGrid } from './lists.js';
export { Menu, MenuBar, RouteMap, Tabs } from './menu.js';
export { Gauges, Headings, Progress, Status, Timeline } from './meters.js';
export { Illustrated, Legend, Picture, ShadeKey, Ships } from './pictures.js';
export * from './text.js';
