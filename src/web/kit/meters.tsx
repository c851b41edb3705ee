import type { ReactElement } from 'react';
import { drawnHeading, HEADINGS } from '../../game/weapons.js';
import { useIsTurned } from '../../ui/kit/shared/axes.js';
import { ARROWS, captionsOf } from '../../ui/kit/shared/captions.js';
import { Button } from './button.js';
import type { Props } from './props.js';
import { Badge, Text } from './text.js';

export function Status(props: Props<'Status'>): ReactElement {
  const { badge, tone = 'accent', isWaiting, children } = props;
  const Label = isWaiting ? Text : Badge;
  return (
    <p>
      <Label tone={tone} isBold>
        {badge}
      </Label>{' '}
      {children}
    </p>
  );
}

export function Progress({ label, share }: Props<'Progress'>): ReactElement {
  return (
    <label>
      {label} <progress value={share} />
    </label>
  );
}

export function Timeline({ label, at, end, marked, onSeek }: Props<'Timeline'>): ReactElement {
  return (
    <label className="timeline">
      <Badge>{label}</Badge>
      <span>
        {marked.map((one, order) => (
          <i key={order} style={{ left: `${(100 * one) / end}%` }} />
        ))}
        <input
          type="range"
          max={end}
          value={at}
          onChange={({ target }) => onSeek(target.valueAsNumber)}
        />
      </span>
    </label>
  );
}

export function Gauges({ title, wares, purses }: Props<'Gauges'>): ReactElement {
  const own = purses[0]!.amount;
  return (
    <div className="gauges">
      <div className="buttons">
        {wares.map(({ name, price, isChosen, action }) => (
          <Button
            key={name}
            aria-pressed={isChosen}
            className={own >= price ? 'ready' : undefined}
            onPress={() => action.run('click', '')}
          >
            {name}
            <kbd aria-hidden>{captionsOf(action)[0]}</kbd>
            <small role="img" aria-label={`${Math.min(own, price)} of ${price}`}>
              {'●'.repeat(Math.min(own, price)).padEnd(price, '○')}
            </small>
          </Button>
        ))}
      </div>
      <small>
        {title} of
        {purses.map(({ name, tone, amount }) => (
          <Text key={tone} tone={tone}>{` ${name}: ${amount} `}</Text>
        ))}
      </small>
    </div>
  );
}

export function Headings({ chosen, onPick }: Props<'Headings'>): ReactElement {
  const turned = useIsTurned();
  return (
    <div className="buttons">
      {HEADINGS.map((heading) => (
        <Button
          key={heading}
          aria-label={drawnHeading(heading, turned)}
          aria-pressed={heading === chosen}
          onPress={() => onPick(heading)}
        >
          {ARROWS[drawnHeading(heading, turned)]}
        </Button>
      ))}
    </div>
  );
}
