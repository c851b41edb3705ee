import { useEffect, useRef, type ReactElement } from 'react';
import type { MenuRow } from '../../ui/kit/index.js';
import { silhouette } from '../../ui/theme/art.js';
import { Button } from './button.js';
import { Picture } from './pictures.js';
import { styleOf, type Props } from './props.js';
import { Text } from './text.js';

interface MenuProps<T> extends Pick<Props<'Menu'>, 'chosen' | 'click'> {
  readonly items: readonly T[];
  readonly row: (item: T, index: number) => MenuRow;
}

// A longer list scrolls by itself, so that what follows it stays in sight.
const LONG = 8;

export function Menu<T>({ items, chosen, click, row }: MenuProps<T>): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const first = useRef(chosen);
  useEffect(() => {
    // It is not scrolled to before the player has moved.
    if (chosen !== first.current)
      list.current!.children[chosen]?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
  return (
    <div ref={list} className={items.length > LONG ? 'menu stack long' : 'menu stack'}>
      {items.map((item, at) => {
        const { label, tone, mark, columns = [], detail } = row(item, at);
        return (
          <Button key={at} aria-current={at === chosen} onPress={() => click(at)}>
            <b style={styleOf({ tone })}>
              {mark && <Text {...mark}>{mark.text} </Text>}
              {label}
            </b>{' '}
            <small>{detail ?? columns.filter(Boolean).join(' · ')}</small>
          </Button>
        );
      })}
    </div>
  );
}

export function MenuBar({ labels, tone, chosen, click }: Props<'MenuBar'>): ReactElement {
  return (
    <div className="buttons">
      {labels.map((label, at) => (
        <Button
          key={label}
          style={styleOf({ tone })}
          aria-current={at === chosen}
          onPress={() => click(at)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

export function Tabs({ names, chosen, choose }: Props<'Tabs'>): ReactElement {
  return (
    <div className="buttons tabs">
      {names.map((name, at) => (
        <Button key={name} aria-pressed={at === chosen} onPress={() => choose(at)}>
          {name}
        </Button>
      ))}
    </div>
  );
}

const ACROSS = 4;

/** The route winds down the screen, to and fro. */
export function RouteMap({ stops, chosen, onStop }: Props<'RouteMap'>): ReactElement {
  const places = stops.map((_, at) => {
    const [row, step] = [Math.floor(at / ACROSS), at % ACROSS];
    return { row, col: row % 2 === 0 ? step : ACROSS - 1 - step };
  });
  const route = (count: number): string =>
    places
      .slice(0, count)
      .map(({ col, row }) => `${col + 0.5},${row + 0.5}`)
      .join(' ');
  return (
    <div className="route">
      <svg
        viewBox={`0 0 ${ACROSS} ${Math.ceil(stops.length / ACROSS)}`}
        preserveAspectRatio="none"
        aria-hidden
      >
        <polyline points={route(stops.length)} stroke="var(--border)" />
        <polyline
          points={route([...stops, null].findIndex((stop) => !stop?.isOpen))}
          stroke="var(--accent)"
        />
      </svg>
      {stops.map(({ island, label, name, isOpen, marks }, at) => (
        <Button
          key={at}
          style={{ gridColumn: places[at]!.col + 1, gridRow: places[at]!.row + 1 }}
          aria-label={`${name}${isOpen ? ` ${marks}` : ', not open yet'}`}
          aria-pressed={at === chosen}
          onPress={() => onStop(at)}
        >
          <Picture art={isOpen ? island : silhouette(island)} />
          <b>
            {label} {isOpen && <Text tone="accent">{marks}</Text>}
          </b>
        </Button>
      ))}
    </div>
  );
}
