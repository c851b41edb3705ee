import { Box } from 'ink';
import type { PropsWithChildren, ReactElement, ReactNode } from 'react';
import { Area, Gap, Optional, useRows } from '../area.js';
import { Divider } from '../panel.js';
import type { Wish } from '../share-rows.js';
import { Line } from '../text.js';
import type { GridView } from './grid.js';
import type { Layout, Rectangle, Slot } from './layout.js';

export function At({ x, y, width, height, children }: PropsWithChildren<Rectangle>): ReactElement {
  return (
    <Box
      position="absolute"
      marginLeft={x}
      marginTop={y}
      {...{ width, height }}
      flexDirection="column"
    >
      {children}
    </Box>
  );
}

const UNDER_GRIDS: readonly Wish[] = [
  { rank: 'wanted', rows: 1 },
  ...[5, 6].map((rows) => ({ rank: 'picture' as const, rows })),
];

function NotesUnder({
  grids,
  layout,
}: {
  grids: readonly GridView[];
  layout: Layout;
}): ReactElement {
  const share = useRows(0, UNDER_GRIDS);
  return (
    <Box {...share}>
      {layout.grids.map((fit, at) => {
        const room = { x: fit!.x + 2, y: 0, width: fit!.width - 3, height: share.height };
        return (
          <At key={at} {...room}>
            <Area width={room.width} rows={room.height}>
              {grids[at]!.notes?.body}
            </Area>
          </At>
        );
      })}
    </Box>
  );
}

function Notes({ view: { notes, tone } }: { readonly view: GridView }): ReactElement | null {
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
}

interface RegionsProps {
  readonly layout: Layout;
  readonly grids: readonly GridView[];
  readonly inPlay: number;
  readonly title: readonly string[];
  readonly panels: ReactNode;
  readonly news: ReactNode;
}

/** All that stands round the grids, each in the region that the layout has for it. */
export function Regions({
  layout,
  grids,
  inPlay,
  title,
  panels,
  news,
}: RegionsProps): ReactElement[] {
  const contents = (slot: Slot, isUnderGrids: boolean): ReactNode => {
    switch (slot) {
      case 'title':
        return (
          <Optional rank="picture">
            <Divider phrases={title} />
          </Optional>
        );
      case 'own notes':
        return <Notes view={grids[inPlay]!} />;
      case 'notes':
        if (isUnderGrids) return grids[0]!.notes && <NotesUnder {...{ grids, layout }} />;
        return grids.map((view, at) => <Notes key={at} view={view} />);
      case 'panels':
        return panels;
      case 'news':
        return news;
    }
  };
  return layout.regions.map((region, at) => (
    <At key={at} {...region}>
      <Area width={region.width} rows={region.height}>
        {region.slots.map((slot) => (
          <Box key={slot} flexDirection="column" flexShrink={0}>
            {contents(slot, region.y > 0)}
          </Box>
        ))}
      </Area>
    </At>
  ));
}
