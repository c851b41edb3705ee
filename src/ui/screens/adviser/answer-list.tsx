import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { formatCell, sameCell, type Size } from '../../../game/cell.js';
import type { Report } from '../../../game/events.js';
import { useTheme } from '../../hooks/use-theme.js';

const COLUMN = 14;

interface AnswerListProps extends Size {
  readonly reports: readonly Report[];
  /** The answers in doubt. */
  readonly suspects: readonly Report[] | undefined;
}

/** The latest answers in order, in as many columns as there is room for. */
export const AnswerList = memo(function AnswerList(props: AnswerListProps): ReactElement {
  const { reports, suspects = [], width, height } = props;
  const theme = useTheme();
  const colors = { miss: theme.dim, hit: theme.accent, sunk: theme.bad };
  const room = Math.max(1, Math.floor((width + 1) / COLUMN));
  // Whole columns scroll, so that an answer keeps its row.
  const needed = Math.ceil(reports.length / height);
  const tops = Array.from({ length: needed }, (_, column) => column * height).slice(-room);
  const line = ({ cell, result }: Report, index: number): ReactElement => {
    const isSuspect = suspects.some((suspect) => sameCell(suspect.cell, cell));
    return (
      <Text key={index} color={isSuspect ? theme.bad : colors[result]} bold={isSuspect}>
        {`${index % height > 0 ? '\n' : ''}${`${index + 1}`.padStart(3)} ${formatCell(cell).padEnd(4)}${result}${isSuspect ? '?' : ''}`}
      </Text>
    );
  };
  if (reports.length === 0)
    return (
      <Text color={theme.dim}>
        Call the advised shot, then press the key for the answer that you hear.
      </Text>
    );
  return (
    <Box>
      {tops.map((top) => (
        <Box key={top} width={COLUMN}>
          <Text>
            {reports.slice(top, top + height).map((report, at) => line(report, top + at))}
          </Text>
        </Box>
      ))}
    </Box>
  );
});
