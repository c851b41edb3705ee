import { Box, Text as InkText, Transform } from 'ink';
import type { PropsWithChildren, ReactElement } from 'react';
import stringWidth from 'string-width';
import { inColumn } from '../../text/columns.js';
import type { ActionHelp } from '../actions.js';
import { STYLE_CODE } from '../host/simple-text.js';
import type { Color } from '../theme/colors.js';
import { captionsOf } from './shared/captions.js';
import { useTheme } from './theme.js';
import { useWidth } from './window.js';

/** What a sentence calls an action, as in "Press Enter": here its key, and on the page its button. */
export function nameOf(action: ActionHelp): string {
  return captionsOf(action)[0] ?? '';
}

/** Of two ways to tell the player what to do with their hands, the one that is true here. */
export function howTo(ways: { readonly keys: string; readonly touch: string }): string {
  return ways.keys;
}

export interface Look {
  readonly tone?: Color | undefined;
  /** The colour behind it. */
  readonly band?: Color | undefined;
  readonly isBold?: boolean | undefined;
}

export const CHOSEN: Look = { tone: 'onAccent', band: 'accent', isBold: true };

/** Words as data, for the parts that must measure them. */
export interface Piece extends Look {
  readonly text: string;
}

type TextProps = PropsWithChildren<Look>;

function useLook({ tone, band, isBold }: Look): Parameters<typeof InkText>[0] {
  const theme = useTheme();
  return { color: tone && theme[tone], backgroundColor: band && theme[band], bold: isBold };
}

/** Words within a `Paragraph` or a `Line`. */
export function Text({ children, ...look }: TextProps): ReactElement {
  return <InkText {...useLook(look)}>{children}</InkText>;
}

interface PiecesProps {
  readonly pieces: readonly Piece[];
  readonly joiner?: string;
}

/** In one piece of text, as Ink's time goes by the number of those. */
export function Pieces({ pieces, joiner = '' }: PiecesProps): ReactElement {
  return (
    <Text>
      {pieces.map(({ text, ...look }, at) => (
        <Text key={at} {...look}>
          {at > 0 ? joiner + text : text}
        </Text>
      ))}
    </Text>
  );
}

/** Words on a band of colour. */
export function Badge({ tone = 'accent', children }: TextProps): ReactElement {
  return (
    <Text tone="onAccent" band={tone} isBold>
      {' '}
      {children}{' '}
    </Text>
  );
}

/** It ends in an ellipsis if it is too long. */
export const cutTo = (text: string, width: number): string => inColumn(text, width + 1).trimEnd();

/** It never wraps, and ends in an ellipsis if it is cut. An empty one keeps its place. */
export function Line({ children, ...look }: TextProps): ReactElement {
  const width = useWidth();
  return (
    <Box height={1} flexShrink={0}>
      <InkText wrap="truncate" {...useLook({ ...look, tone: look.tone ?? 'text' })}>
        {/* Ink would let a wide character run over. */}
        {typeof children === 'string' ? cutTo(children, width) : children}
      </InkText>
    </Box>
  );
}

// eslint-disable-next-line no-control-regex
const LEADING_SPACE = /^((?:\x1b\[[\d;]*m)*) /;

let stylesSoFar = '';

/** As Ink wraps, it drops the colours, and starts a row with the space that followed a full one. */
function mendRow(row: string, index: number): string {
  const before = index === 0 ? '' : stylesSoFar;
  stylesSoFar = before + (row.match(STYLE_CODE) ?? []).join('');
  return index === 0 ? row : before + row.replace(LEADING_SPACE, '$1');
}

interface ParagraphProps extends TextProps {
  readonly isCentered?: boolean;
}

/** It wraps, and is always whole. With nothing to say, it is not there. */
export function Paragraph({ isCentered, children, ...look }: ParagraphProps): ReactElement | null {
  if (!children) return null;
  return (
    <Box flexShrink={0} justifyContent={isCentered ? 'center' : 'flex-start'}>
      <Transform transform={mendRow}>
        <Text {...look} tone={look.tone ?? 'text'}>
          {children}
        </Text>
      </Transform>
    </Box>
  );
}

/** Sentences that stay together, each on a line of its own and in its own look. */
export function Passage({ pieces }: { readonly pieces: readonly Piece[] }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {pieces.map(({ text, ...look }, at) => (
        <Paragraph key={at} {...look}>
          {text}
        </Paragraph>
      ))}
    </Box>
  );
}

/** Paragraphs that always stand apart. */
export function Spaced({ children }: PropsWithChildren): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} rowGap={1}>
      {children}
    </Box>
  );
}

/** Keeps so many lines for words that change or are still to come, so that nothing else moves. */
export function Lines({ least, children }: PropsWithChildren<{ least: number }>): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} minHeight={least}>
      {children}
    </Box>
  );
}

/** For the mouse to select: in rows of one length, with no space or hyphen added. */
export function Selectable({ text }: { readonly text: string }): ReactElement {
  const rows = text.match(new RegExp(`.{1,${useWidth()}}`, 'g')) ?? [];
  return (
    <Box flexShrink={0}>
      <Text tone="accent" isBold>
        {rows.join('\n')}
      </Text>
    </Box>
  );
}

export const PHRASE_GAP = ' · ';

/** The first phrase, and those of the others that fit whole on its line. */
export function fitPhrases([first, ...others]: readonly string[], width: number): string[] {
  const fitted = first === undefined ? [] : [cutTo(first, width)];
  for (const phrase of others) {
    if (stringWidth([...fitted, phrase].join(PHRASE_GAP)) <= width) fitted.push(phrase);
  }
  return fitted;
}

/** A line of short phrases, the most important first. */
export function Phrases({ phrases, ...look }: Look & { phrases: readonly string[] }): ReactElement {
  return <Line {...look}>{fitPhrases(phrases, useWidth()).join(PHRASE_GAP)}</Line>;
}
