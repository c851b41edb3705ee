import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import { HOME_MENU } from '../../text/home.js';
import { menuRow } from '../components/dialog.js';
import { bodyOf } from '../components/footer.js';
import { Lines, wrapped } from '../components/lines.js';
import { centred, rowsOf } from '../geometry.js';
import { ART_WIDTH, shipArt, titleArt, waves } from '../look/art.js';
import { paint, strong } from '../look/paint.js';
import { Pane } from '../scene.js';

const LABEL_COLUMN = 20;
const MENU_WIDTH = 76;

/** The sky: as much of the title and the ship as there is room for. */
function skyOf({ width, height }: Size): string[] {
  const title = titleArt();
  const ship = shipArt();
  if (width < ART_WIDTH || height < title.length) return [strong('B A T T L E S H I P', 'accent')];
  const gaps = Math.min(2, height - title.length - ship.length);
  return gaps < 0 ? title : [...title, ...new Array<string>(gaps).fill(''), ...ship];
}

interface HomeViewProps {
  readonly size: Size;
  readonly chosen: number;
  /** A few words on each entry. */
  readonly details: readonly string[];
  readonly onPick: (index: number) => void;
}

export function HomeView({ size, chosen, details, onPick }: HomeViewProps): ReactElement {
  const body = bodyOf(size);
  const narrow = size.width < MENU_WIDTH;
  const menuRows = HOME_MENU.length + (narrow ? 2 : 1);
  const sky = skyOf({ width: size.width, height: body.height - menuRows - 2 });
  const area = centred(body, { width: MENU_WIDTH, height: sky.length + 1 + menuRows });
  const shore = area.y + sky.length;
  const skyWidth = sky.length > 1 ? ART_WIDTH : size.width;
  const menu = HOME_MENU.map(({ label }, at) => {
    const detail = paint(details[at] ?? '', at === chosen ? 'text' : 'dim');
    return `${menuRow(label.padEnd(LABEL_COLUMN), at === chosen)} ${narrow ? '' : detail}`;
  });
  const menuAt = rowsOf(area, sky.length + (narrow ? 1 : 2), HOME_MENU.length);
  const narrowMenu = { ...menuAt, ...centred(size, { width: LABEL_COLUMN + 4, height: 0 }) };
  return (
    <>
      <Lines
        at={{ ...centred(size, { width: skyWidth, height: 0 }), y: area.y, height: sky.length }}
        lines={sky}
        centre={sky.length === 1}
      />
      <Pane
        at={{ x: 0, y: shore, width: size.width, height: body.height - shore }}
        surface="calm"
      />
      <Lines
        at={{ x: 0, y: shore, width: size.width, height: 1 }}
        lines={[waves(size.width)]}
        ink="ripple"
        surface="water"
      />
      {menu.map((line, at) => (
        <Lines
          key={at}
          at={{ ...(narrow ? narrowMenu : menuAt), y: menuAt.y + at, height: 1 }}
          lines={[line]}
          surface="calm"
          onClick={() => onPick(at)}
        />
      ))}
      {narrow && (
        <Lines
          at={rowsOf(area, -2, 2)}
          lines={wrapped(details[chosen] ?? '', area.width, 'dim')}
          surface="calm"
          centre
        />
      )}
    </>
  );
}
