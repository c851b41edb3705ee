import { Box } from 'ink';
import type { ReactElement } from 'react';
import { drawnHeading, HEADINGS, type Heading } from '../../../game/weapons.js';
import { useSettings } from '../../context.js';
import { Clickable } from '../../host/hooks.js';
import { BUTTONS } from '../meters.js';
import { ARROWS } from '../shared/captions.js';
import { Text } from '../text.js';

interface HeadingsProps {
  readonly chosen: Heading;
  readonly onPick: (heading: Heading) => void;
}

/** A button for each way across the grid, which points as the grid is drawn. */
export function Headings({ chosen, onPick }: HeadingsProps): ReactElement {
  const turned = useSettings().letters === 'rows';
  return (
    <Box flexShrink={0}>
      {HEADINGS.map((heading) => {
        const arrow = ARROWS[drawnHeading(heading, turned)];
        return (
          <Clickable key={heading} onClick={() => onPick(heading)}>
            <Text {...BUTTONS[heading === chosen ? 'chosen' : 'ready']}>
              {heading === chosen ? `[${arrow}]` : ` ${arrow} `}
            </Text>
          </Clickable>
        );
      })}
    </Box>
  );
}
