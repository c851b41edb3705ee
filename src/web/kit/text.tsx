import type { ReactElement, ReactNode } from 'react';
import { capitalized } from '../../text/words.js';
import { cssColor, styleOf, type Kit, type Props } from './props.js';

// Words, and what groups them. A page wraps and scrolls, so nothing is cut or left out.

export const nameOf: Kit['nameOf'] = ({ label = '' }) => `“${capitalized(label)}”`;
export const howTo: Kit['howTo'] = ({ touch }) => touch;

export function Text({ children, ...look }: Props<'Text'>): ReactElement {
  return <span style={styleOf(look)}>{children}</span>;
}

export function Badge({ tone = 'accent', children }: Props<'Badge'>): ReactElement {
  return (
    <span className="badge" style={{ background: cssColor(tone) }}>
      {children}
    </span>
  );
}

export function Paragraph({ isCentered, children, ...look }: Props<'Paragraph'>): ReactNode {
  if (!children) return null;
  return (
    <p className={isCentered ? 'centered' : undefined} style={styleOf(look)}>
      {children}
    </p>
  );
}

export function Line({ children, ...look }: Props<'Line'>): ReactElement {
  return (
    <Paragraph {...look}>{typeof children === 'string' ? children.trim() : children}</Paragraph>
  );
}

export function Phrases({ phrases, ...look }: Props<'Phrases'>): ReactElement {
  return <Paragraph {...look}>{phrases.join(' · ')}</Paragraph>;
}

export function Passage({ pieces }: Props<'Passage'>): ReactElement {
  return (
    <div>
      {pieces.map(({ text, ...look }, at) => (
        <Paragraph key={at} {...look}>
          {text}
        </Paragraph>
      ))}
    </div>
  );
}

export function Lines({ children }: Props<'Lines'>): ReactElement {
  return <div className="stack">{children}</div>;
}

export function Selectable({ text }: Props<'Selectable'>): ReactElement {
  return <p className="selectable">{text}</p>;
}

export function Panel({ title, caption, tone, rank, children }: Props<'Panel'>): ReactElement {
  return (
    <section
      className="panel stack"
      style={{ borderColor: rank === 'main' ? cssColor(tone) : undefined }}
    >
      <h2 style={styleOf({ tone })}>{title}</h2>
      {children}
      <Paragraph tone="dim">{caption}</Paragraph>
    </section>
  );
}

export function Columns({ children }: Props<'Columns'>): ReactElement {
  return <div className="columns">{children}</div>;
}

export const Divider = (): ReactElement => <hr />;
export const Optional = ({ children }: Props<'Optional'>): ReactNode => children;
export const Gap = (): null => null;
export const Filler = (): null => null;

/** A page never hosts, so it has no code to show. */
export const QrCode = (): null => null;
