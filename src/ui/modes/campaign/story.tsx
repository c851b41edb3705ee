import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import type { Size } from '../../../game/cell.js';
import { wrapWords } from '../../../text/columns.js';
import { Panel } from '../../components/panel.js';
import { Picture, Waves } from '../../components/picture.js';
import { footerHeight, Screen } from '../../components/screen.js';
import { useTerminalSize, useTheme } from '../../context.js';
import { Clickable } from '../../host/hooks.js';
import type { Binding } from '../../keys.js';
import type { Art } from '../../theme/art.js';
import type { Color } from '../../theme/colors.js';
import { PORTRAIT } from './portraits.js';

export interface StoryLine {
  readonly text: string;
  readonly color?: Color;
  readonly bold?: boolean;
}

/** Lines that stay together. */
export type Paragraph = readonly StoryLine[];

export interface StoryPage {
  readonly title: string;
  readonly color?: Color;
  readonly art: Art | null;
  /** Makes the picture a grid in a frame, with this beneath it. Otherwise it floats on the sea. */
  readonly gridCaption?: string;
  /** Stands above the words, where there is room. */
  readonly banner?: Art | undefined;
  readonly paragraphs: readonly Paragraph[];
}

/** How a page is set: with its picture beside the words, or in a narrow window above them. */
interface Setting extends Size {
  readonly isWide: boolean;
  readonly isFramed: boolean;
  readonly padding: number;
  readonly scale: number;
}

const TEXT_WIDTH = { least: 34, most: 50 };
const GAP = 3;

function settingFor(size: Size): Setting {
  const scale = size.width >= 124 && size.height >= 32 ? 2 : 1;
  const beside = size.width - 6 - scale * PORTRAIT.width - GAP;
  const isWide = beside >= TEXT_WIDTH.least;
  const isFramed = isWide || size.height >= 24;
  const width = Math.min(TEXT_WIDTH.most, isWide ? beside : size.width - (isFramed ? 6 : 2));
  const padding = Number(size.height >= (isWide ? 22 : 36));
  const height = size.height - footerHeight(size) - (isFramed ? 2 + 2 * padding : 1);
  return { isWide, isFramed, padding, scale, width, height };
}

/** A grid has a pixel for each cell, and is drawn as large as a portrait allows. */
function scaleOf({ art, gridCaption }: StoryPage, { scale }: Setting): number {
  return gridCaption ? Math.floor((scale * 20) / art!.length) : scale;
}

function pictureRows(page: StoryPage, setting: Setting): number {
  if (!page.art) return 0;
  return Math.ceil((page.art.length * scaleOf(page, setting)) / 2) + (page.gridCaption ? 3 : 1);
}

/** What does not fit goes on to further pages. */
function splitToFit(page: StoryPage, setting: Setting): StoryPage[] {
  const sheets: Paragraph[][] = [[]];
  // The picture's last row, or the top of the page, stands for the gap before a paragraph.
  let used = (setting.isWide ? 0 : pictureRows(page, setting)) - 1;
  used += Number(!setting.isWide && setting.isFramed);
  const banner = setting.padding > 0 ? page.banner : undefined;
  used += banner ? banner.length / 2 + 1 : 0;
  for (const paragraph of page.paragraphs) {
    const rows = paragraph.reduce(
      (sum, line) => sum + wrapWords(line.text, setting.width).length,
      0,
    );
    used += rows + 1;
    if (used > setting.height) {
      sheets.push([]);
      used = rows;
    }
    sheets.at(-1)!.push(paragraph);
  }
  return sheets.map((paragraphs, at) => ({
    ...page,
    paragraphs,
    banner: at === 0 ? banner : undefined,
    art: at === 0 || setting.isWide ? page.art : null,
  }));
}

interface ParagraphsProps {
  readonly paragraphs: readonly Paragraph[];
  readonly width: number;
  /** The rows between them. */
  readonly gap?: number;
}

export function Paragraphs({ paragraphs, width, gap = 1 }: ParagraphsProps): ReactElement {
  const theme = useTheme();
  return (
    <Box flexDirection="column" width={width} rowGap={gap} flexShrink={0}>
      {paragraphs.map((lines, at) => (
        <Box key={at} flexDirection="column">
          {lines.map(({ text, color = 'text', bold }) => (
            <Text key={text} color={theme[color]} bold={bold}>
              {wrapWords(text, width).join('\n')}
            </Text>
          ))}
        </Box>
      ))}
    </Box>
  );
}

function Illustration({ page, setting }: { page: StoryPage; setting: Setting }): ReactElement {
  const theme = useTheme();
  const picture = <Picture art={page.art!} scale={scaleOf(page, setting)} />;
  const width = setting.scale * PORTRAIT.width;
  return (
    <Box flexDirection="column" alignItems="center" width={width} flexShrink={0}>
      {page.gridCaption ? (
        <>
          <Box borderStyle="round" borderColor={theme.border} backgroundColor={theme.water}>
            {picture}
          </Box>
          <Text color={theme.dim} wrap="truncate">
            {page.gridCaption}
          </Text>
        </>
      ) : (
        <>
          {picture}
          <Waves width={width} />
        </>
      )}
    </Box>
  );
}

interface StoryProps {
  readonly pages: readonly StoryPage[];
  /** What Enter does on the last page. */
  readonly finish: Pick<Binding, 'label'> & { readonly run: () => void };
  readonly keys: readonly Binding[];
}

/** Pages of a picture and a few words. Enter or a click turns them. */
export function Story({ pages, finish, keys }: StoryProps): ReactElement {
  const theme = useTheme();
  const setting = settingFor(useTerminalSize());
  const { isWide, isFramed, width, padding } = setting;
  const sheets = pages.flatMap((page) => splitToFit(page, setting));
  const [wanted, turnTo] = useState(0);
  const at = Math.min(wanted, sheets.length - 1);
  const page = sheets[at]!;
  const next = at < sheets.length - 1 ? { label: 'next', run: () => turnTo(at + 1) } : finish;
  const turning: Binding[] = [
    { keys: ['enter', 'space'], ...next },
    { keys: ['right'], when: next !== finish, run: next.run },
    { keys: ['backspace', 'left'], when: at > 0, run: () => turnTo(at - 1) },
  ];
  const color = page.color ?? 'accent';
  const title = (
    <Text bold color={theme[color]} wrap="truncate">
      {page.title}
    </Text>
  );
  const contents = (
    <Box
      flexDirection={isWide ? 'row' : 'column'}
      alignItems="center"
      columnGap={GAP}
      rowGap={Number(isFramed)}
    >
      {page.art && <Illustration {...{ page, setting }} />}
      <Box flexDirection="column" rowGap={1}>
        {page.banner && <Picture art={page.banner} />}
        <Paragraphs paragraphs={page.paragraphs} width={width} />
      </Box>
    </Box>
  );
  const caption = sheets.length > 1 ? `${at + 1} of ${sheets.length}` : '';
  return (
    <Screen keys={[...turning, ...keys]}>
      <Clickable flexDirection="column" alignItems="center" onClick={next.run}>
        {isFramed ? (
          <Panel {...{ title, caption, color }} paddingX={2} paddingY={padding}>
            {contents}
          </Panel>
        ) : (
          <>
            {title}
            {contents}
          </>
        )}
      </Clickable>
    </Screen>
  );
}
