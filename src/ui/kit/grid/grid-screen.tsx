import { Box } from 'ink';
import { memo, useMemo, type PropsWithChildren, type ReactElement, type ReactNode } from 'react';
import stringWidth from 'string-width';
import { DIGITS } from '../../actions.js';
import { useLatest, useWhileEqual } from '../../hooks/use-latest.js';
import { Area, Gap, Optional, useRows } from '../area.js';
import { useRoom, WithFooter } from '../footer.js';
import { Log } from '../lists.js';
import { Divider } from '../panel.js';
import { useHelp } from '../screens.js';
import type { Wish } from '../share-rows.js';
import { useAxes } from '../shared/axes.js';
import { useGridControls, type GridScreenProps, type GridView } from '../shared/grid-screen.js';
import { TextInput, type TextInputProps } from '../text-input.js';
import { fitPhrases, Line, Paragraph, PHRASE_GAP, Text } from '../text.js';
import { useTheme } from '../theme.js';
import { WidthContext } from '../window.js';
import { Grid, type GridProps } from './grid.js';
import { layOut, type Layout, type Rectangle, type Slot } from './layout.js';
import { IsPixelArtContext } from './sea.js';
import { Header, ROOMY_FROM, Spread } from './status.js';

function At({ x, y, width, height, children }: PropsWithChildren<Rectangle>): ReactElement {
  const place = { marginLeft: x, marginTop: y, width, height };
  return (
    <Box position="absolute" flexDirection="column" {...place}>
      {children}
    </Box>
  );
}

const Notes = memo(function Notes({ notes, tone }: GridView): ReactElement | null {
  if (!notes) return null;
  return (
    <Optional>
      <Line tone={tone} isBold>
        {notes.heading}
      </Line>
      <Gap />
      {notes.body}
      <Gap />
    </Optional>
  );
});

const UNDER_GRIDS: readonly Wish[] = [
  { rank: 'wanted', rows: 1 },
  ...[5, 6].map((rows) => ({ rank: 'picture' as const, rows })),
];

function NotesUnder(props: { views: readonly GridView[]; fits: Layout['grids'] }): ReactElement {
  const share = useRows(0, UNDER_GRIDS);
  return (
    <Box {...share}>
      {props.fits.map((fit, at) => (
        <Box key={at} position="absolute" marginLeft={fit!.x + 2}>
          <Area width={fit!.width - 3} rows={share.height}>
            {props.views[at]!.notes?.body}
          </Area>
        </Box>
      ))}
    </Box>
  );
}

function CellInput(props: TextInputProps): ReactElement {
  // A top row without digits, as on AZERTY, still types them; but a dash stays a dash, and
  // so do quotes and brackets that wrap a position.
  const typedBy = (key: string, own: string): string =>
    DIGITS.includes(key) && own !== '-' && !/^["'(_]/.test(props.text + own) ? key : own;
  return <TextInput {...props} typedBy={typedBy} />;
}

// Where the log has no rows, its last entry shares the status line, or if longer covers the titles.
const LAST_SAID_COLUMNS = 44;
// In a window that is both narrower and lower, a card would leave only scraps of the grids.
const GRIDS_BEHIND_CARD_FROM = { width: 100, height: 32 };

/** A screen with one grid or two. It is told what there is, and decides where that goes. */
export function GridScreen(props: GridScreenProps): ReactElement {
  const { title, progress, grids, inPlay = 0, lead, log, card, only } = props;
  const { input, actions, help, prompt, onCell } = useGridControls(props);
  const { hasSprites, page } = useTheme();
  const room = useRoom();
  const { across, down, turned } = useAxes(grids[0]!.waters.rules);
  const aboveStatus = room.height - 1;
  const layout = layOut({
    width: room.width,
    height: aboveStatus,
    grid: { width: across.length, height: down.length },
    count: grids.length,
    needsPanels: Boolean(lead),
    isGridOptional: props.isGridOptional ?? false,
    inPlay,
    turned,
    hasSprites,
  });
  const { width, regions } = layout;
  // With the same fit and the same handler, a grid that a key leaves alone is not drawn again.
  const fits = useWhileEqual(layout.grids);
  const latestOnCell = useLatest(onCell);
  const onCells = useMemo(
    () =>
      [0, 1].map(
        (at): GridProps['onCell'] =>
          (cell, button) =>
            latestOnCell.current(cell, at, button),
      ),
    [latestOnCell],
  );
  const isPixelArt = layout.grids[inPlay]?.tile.isPixelArt;
  const withHelp = useHelp(actions, help, isPixelArt);
  const showsGrids =
    !card ||
    width >= GRIDS_BEHIND_CARD_FROM.width ||
    layout.height >= GRIDS_BEHIND_CARD_FROM.height;
  const hasHeader = layout.height < aboveStatus;
  const height = showsGrids ? layout.height : aboveStatus - Number(hasHeader);

  // With no header, the title heads the panels. The end of the status line then has the progress,
  // and the start of a long title.
  const titled = hasHeader ? undefined : regions.find(({ slots }) => slots.includes('panels'));
  const hasCorner = !hasHeader && width >= ROOMY_FROM;
  const isTitleLong = fitPhrases(title, (titled?.width ?? 0) - 4).length < title.length;
  const moved = Number(hasCorner && isTitleLong);
  const corner = [...title.slice(0, moved), ...(progress ? [progress.text] : [])];
  const said = regions.length === 0 && !card && !only ? log?.at(-1) : undefined;
  const isSaidShort = said && stringWidth(said.text) <= LAST_SAID_COLUMNS;
  const ending = isSaidShort
    ? said
    : hasCorner && { tone: 'dim' as const, ...progress, text: corner.join(PHRASE_GAP) };
  const aside =
    props.aside ?? (ending && ending.text && !prompt && <Text {...ending}>{ending.text}</Text>);
  const statusWidth = width - (aside && ending ? stringWidth(ending.text) + 2 : 0);

  const notice = input.refusal ? (
    <Paragraph tone="bad" isBold>
      {input.refusal}
    </Paragraph>
  ) : (
    props.notice
  );
  const contents: Record<Slot, ReactNode> = {
    notes: <Notes {...grids[inPlay]!} />,
    'notes between': grids.map((view, at) => <Notes key={at} {...view} />),
    'notes under': grids[0]!.notes && <NotesUnder views={grids} fits={layout.grids} />,
    panels: (
      <>
        {lead}
        {props.children}
      </>
    ),
    news: (
      <>
        {log && <Log entries={log} fills />}
        {!card && notice}
      </>
    ),
  };
  const drawnGrids = fits.map(
    (fit, at) =>
      fit && (
        <At key={at} {...fit}>
          <Grid
            view={grids[at]!}
            fit={fit}
            cursor={at === inPlay && input.hasCursor ? input.cursor : null}
            onCell={onCells[at]}
          />
        </At>
      ),
  );
  const drawnRegions = regions.map((region, at) => (
    <At key={at} {...region}>
      <Area width={region.width} rows={region.height}>
        {region === titled && (
          <Optional rank="picture">
            <Divider phrases={title.slice(moved)} />
          </Optional>
        )}
        {region.slots.map((slot) => (
          <Box key={slot} flexDirection="column" flexShrink={0}>
            {contents[slot]}
          </Box>
        ))}
      </Area>
    </At>
  ));
  return (
    <WithFooter actions={only ?? withHelp}>
      <IsPixelArtContext value={isPixelArt}>
        <WidthContext value={width}>
          <Box flexDirection="column" width={width} flexShrink={0}>
            {hasHeader && <Header {...{ title, progress }} />}
            <Box height={height}>
              {showsGrids && drawnGrids}
              {showsGrids && drawnRegions}
              {said && !isSaidShort && (
                <Box position="absolute" width={width} backgroundColor={page}>
                  <Line {...said}>{said.text}</Line>
                </Box>
              )}
              {(card || regions.length === 0) && (
                <Area width={width} rows={height} justifyContent={card ? 'center' : 'flex-start'}>
                  {card}
                  <Box flexDirection="column" flexShrink={0} backgroundColor={page}>
                    {notice}
                  </Box>
                </Area>
              )}
            </Box>
            <Spread right={aside}>
              {prompt ? (
                <CellInput {...prompt} />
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
