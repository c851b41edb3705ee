import { Box } from 'ink';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Cell } from '../../../game/cell.js';
import type { Action } from '../../actions.js';
import { useSettings } from '../../context.js';
import { useLatest } from '../../hooks/use-latest.js';
import type { PointerInput } from '../../host/input.js';
import { Area } from '../area.js';
import { useHelp, type Help } from '../help.js';
import { Log } from '../lists.js';
import { useRoom, WithFooter } from '../screen.js';
import {
  gridActions,
  lookingAt,
  promptLeaves,
  type AnyGridInput,
  type GridUse,
} from '../shared/grid-actions.js';
import { useGridInput } from '../shared/use-grid-input.js';
import { fitPhrases, Line, Paragraph, PHRASE_GAP, Text, type Piece } from '../text.js';
import { useTheme } from '../theme.js';
import { WidthContext } from '../window.js';
import { CellInput } from './cell-input.js';
import { Grid, type GridView } from './grid.js';
import { layOut, type Layout } from './layout.js';
import { IsPixelArtContext } from './legend.js';
import { At, Regions } from './regions.js';
import { Header, ROOMY_FROM, Spread } from './status.js';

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
  readonly input?: AnyGridInput;
  readonly use?: GridUse | undefined;
  /** Otherwise a click moves the cursor. */
  readonly onCell?: (cell: Cell, grid: number, button: PointerInput['button']) => void;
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

function useLayout({ grids, inPlay = 0, lead, isGridOptional = false }: GridScreenProps): Layout {
  const room = useRoom();
  const { hasSprites } = useTheme();
  const turned = useSettings().letters === 'rows';
  const { width, height } = grids[0]!.waters.rules;
  const [count, needsPanels] = [grids.length, Boolean(lead)];
  return useMemo(() => {
    const grid = turned ? { width: height, height: width } : { width, height };
    const aboveStatus = { width: room.width, height: room.height - 1 };
    return layOut({
      ...aboveStatus,
      grid,
      count,
      inPlay,
      turned,
      hasSprites,
      needsPanels,
      isGridOptional,
    });
  }, [
    room.width,
    room.height,
    width,
    height,
    count,
    inPlay,
    turned,
    hasSprites,
    needsPanels,
    isGridOptional,
  ]);
}

// Where the log has no rows, its last entry shares the status line, or if longer covers the titles.
const LAST_SAID_COLUMNS = 44;
// In a window that is both narrower and lower, a card would leave only scraps of the grids.
const GRIDS_BEHIND_CARD_FROM = { width: 100, height: 32 };

/** A screen with one grid or two. It is told what there is, and decides where that goes. */
export function GridScreen(props: GridScreenProps): ReactElement {
  const { title, progress, grids, inPlay = 0, lead, log, card, first = [], only } = props;
  const theme = useTheme();
  const room = useRoom();
  const layout = useLayout(props);
  const { width, hasHeader } = layout;
  const { rules } = grids[0]!.waters;
  const looking = useGridInput(rules, null, null);
  const input = props.input ?? looking;
  const use = props.use ?? lookingAt(rules, input);
  const isPixelArt = layout.grids[inPlay]?.tile.isPixelArt ?? theme.hasSprites;
  const own = gridActions(props.actions, input, use, rules, useSettings().keys);
  const withHelp = useHelp(own, input.typed === null ? props.help : undefined, isPixelArt);
  const click = useLatest(props.onCell ?? input.point);
  const onCell = useMemo(
    () =>
      [0, 1].map(
        (at) => (cell: Cell, button: PointerInput['button']) => click.current(cell, at, button),
      ),
    [click],
  );

  const notice = input.refusal ? (
    <Paragraph tone="bad" isBold>
      {input.refusal}
    </Paragraph>
  ) : (
    props.notice
  );
  // With no header, the end of the status line has the progress, and the start of a long title.
  const hasCorner = !hasHeader && width >= ROOMY_FROM;
  const titleRoom = (layout.regions.find(({ slots }) => slots.includes('title'))?.width ?? 0) - 4;
  const moved = Number(hasCorner && fitPhrases(title, titleRoom).length < title.length);
  const corner = [...title.slice(0, moved), ...(progress ? [progress.text] : [])];
  const hasNews = layout.regions.length > 0;
  const showsGrids =
    !card ||
    width >= GRIDS_BEHIND_CARD_FROM.width ||
    layout.height >= GRIDS_BEHIND_CARD_FROM.height;
  const height = showsGrids ? layout.height : room.height - 1 - Number(hasHeader);
  const isTyping = input.typed !== null && !only;
  const said = !hasNews && !card && !only ? log?.at(-1) : undefined;
  const isSaidShort = said && stringWidth(said.text) <= LAST_SAID_COLUMNS;
  const ending = isSaidShort
    ? said
    : hasCorner && { tone: 'dim' as const, ...progress, text: corner.join(PHRASE_GAP) };
  const aside =
    props.aside ?? (ending && ending.text && !isTyping && <Text {...ending}>{ending.text}</Text>);
  const statusWidth = width - (aside && ending ? stringWidth(ending.text) + 2 : 0);
  return (
    <WithFooter actions={only ?? [...first, ...withHelp]}>
      <IsPixelArtContext value={isPixelArt}>
        <WidthContext value={width}>
          <Box flexDirection="column" width={width} flexShrink={0}>
            {hasHeader && <Header {...{ title, progress }} />}
            <Box height={height}>
              {layout.grids.map(
                (fit, at) =>
                  fit &&
                  showsGrids && (
                    <At key={at} {...fit}>
                      <Grid
                        {...{ fit, view: grids[at]!, onCell: onCell[at]! }}
                        cursor={at === inPlay && input.hasCursor ? input.cursor : null}
                      />
                    </At>
                  ),
              )}
              {showsGrids && (
                <Regions
                  {...{ layout, grids, inPlay }}
                  title={title.slice(moved)}
                  panels={
                    <>
                      {lead}
                      {props.children}
                    </>
                  }
                  news={
                    <>
                      {log && <Log entries={log} fills />}
                      {!card && notice}
                    </>
                  }
                />
              )}
              {said && !isSaidShort && (
                <Box position="absolute" width={width} backgroundColor={theme.page}>
                  <Line {...said}>{said.text}</Line>
                </Box>
              )}
              {(card || !hasNews) && (
                <Area width={width} rows={height} justifyContent={card ? 'center' : 'flex-start'}>
                  {card}
                  <Box flexDirection="column" flexShrink={0} backgroundColor={theme.page}>
                    {notice}
                  </Box>
                </Area>
              )}
            </Box>
            <Spread right={aside}>
              {isTyping ? (
                <CellInput
                  label={use.prompt}
                  text={input.typed}
                  leaves={promptLeaves(input.typed, first)}
                  onChange={(typed) => input.update({ typed, refusal: null })}
                />
              ) : (
                <WidthContext value={statusWidth}>{props.status}</WidthContext>
              )}
            </Spread>
          </Box>
        </WidthContext>
      </IsPixelArtContext>
    </WithFooter>
  );
}
