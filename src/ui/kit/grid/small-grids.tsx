import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useSettings } from '../../context.js';
import { useRows } from '../area.js';
import { useTheme } from '../theme.js';
import { useWidth, WidthContext } from '../window.js';
import { Grid, type GridView } from './grid.js';
import { fitsToLookAt, type GridFit } from './layout.js';

const ignore = (): void => {};

/** Grids of one size to look at, side by side and as large as there is room for. */
export function SmallGrids({ grids }: { readonly grids: readonly GridView[] }): ReactElement {
  const width = useWidth();
  const turned = useSettings().letters === 'rows';
  const fits = fitsToLookAt(grids[0]!.waters.rules, { hasSprites: useTheme().hasSprites, turned });
  const linesOf = (fit: GridFit): number =>
    Math.ceil(grids.length / Math.max(1, Math.floor(width / fit.width)));
  const [least, ...larger] = fits.filter((fit, at) => at === 0 || linesOf(fit) === 1) as [
    GridFit,
    ...GridFit[],
  ];
  const share = useRows(
    least.height * linesOf(least),
    larger.map(({ height }) => ({ rank: 'rest', rows: height })),
  );
  const fit = larger.findLast(({ height }) => height <= share.height) ?? least;
  return (
    <Box {...share} flexDirection="row" flexWrap="wrap" justifyContent="space-evenly">
      <WidthContext value={fit.width}>
        {grids.map((view) => (
          <Box key={view.title} flexDirection="column" width={fit.width}>
            <Grid {...{ view, fit }} cursor={null} onCell={ignore} />
          </Box>
        ))}
      </WidthContext>
    </Box>
  );
}
