import { Box, render, Text, useInput } from 'ink';
import { useState } from 'react';

// The yardstick: the same two grids as Ink's own examples would draw them, with default options.

const side = Number(process.argv[2]);
const range = Array.from({ length: side }, (_, at) => at);
const letter = (col) => String.fromCharCode(65 + col);
const onGrid = (value) => Math.max(0, Math.min(side - 1, value));

function Grid({ cursor, cellWidth }) {
  return (
    <Box flexDirection="column" marginRight={2}>
      <Text>{`   ${range.map((col) => letter(col).padEnd(cellWidth)).join('')}`}</Text>
      {range.map((row) => (
        <Box key={row}>
          <Text>{`${row + 1} `.padStart(3)}</Text>
          {range.map((col) => (
            <Text key={col} color="blue" inverse={cursor?.col === col && cursor.row === row}>
              {'·'.padEnd(cellWidth)}
            </Text>
          ))}
        </Box>
      ))}
    </Box>
  );
}

function GameState() {
  const [cursor, setCursor] = useState({ col: 0, row: 0 });
  useInput((_, key) =>
    setCursor(({ col, row }) => ({
      col: onGrid(col + key.rightArrow - key.leftArrow),
      row: onGrid(row + key.downArrow - key.upArrow),
    })),
  );
  return (
    <Box flexDirection="column">
      <Box>
        <Grid cursor={cursor} cellWidth={side > 10 ? 2 : 3} />
        <Grid cellWidth={side > 10 ? 1 : 3} />
      </Box>
      <Text>{`Aim: ${letter(cursor.col)}${cursor.row + 1}`}</Text>
    </Box>
  );
}

render(<GameState />);
