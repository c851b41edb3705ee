import { useState, type ReactElement, type ReactNode } from 'react';
import { capitalized } from '../../text/words.js';
import { ANY_KEY, isActive, type Action } from '../../ui/actions.js';
import { captionsOf } from '../../ui/kit/shared/captions.js';
import { Button } from './button.js';

// So many fit beside the way back and "More" on the narrowest phone.
const SLOTS = 3;

const idOf = ({ keys }: Action): string => keys.join();

/** An action on the left and right arrows is a button for each. */
function ActionButtons({ action, onDone }: { action: Action; onDone?: () => void }): ReactNode {
  const { keys, label = '', says = capitalized(label), isMain, isIdle, run } = action;
  const disabled = isIdle || !isActive(action);
  if (keys[0] === 'left') {
    return [
      <Button key="back" aria-label={`${says}: back`} repeats onPress={() => run('left', '')}>
        ◀
      </Button>,
      <Button key="on" repeats onPress={() => run('right', '')}>
        {says} ▶
      </Button>,
    ];
  }
  // Tab is the browser's own.
  const key = captionsOf({ keys: keys.filter((one) => !one.includes('tab')) })[0];
  const press = (): void => {
    onDone?.();
    run(keys[0]!, '');
  };
  return (
    <Button className={isMain ? 'main' : undefined} disabled={disabled} onPress={press}>
      {says}
      {key && keys[0] !== ANY_KEY && <kbd aria-hidden>{key}</kbd>}
    </Button>
  );
}

const rankOf = ({ shown }: Action): number => (shown === 'help' ? 2 : shown ? 1 : 0);

/** One that no longer applies is greyed. So a button moves only when a new one has to be fitted in. */
function useKeptPlaces(actions: readonly Action[]): Action[] {
  const [order, setOrder] = useState<readonly string[]>([]);
  const kept = order.flatMap((id) => actions.find((one) => idOf(one) === id) ?? []);
  const fresh = actions.filter((one) => isActive(one) && !order.includes(idOf(one)));
  if (fresh.length > 0)
    setOrder([...kept, ...fresh].sort((a, b) => rankOf(a) - rankOf(b)).map(idOf));
  return kept;
}

interface ActionBarProps {
  readonly actions: readonly Action[];
  /** Stands above the buttons. */
  readonly children?: ReactNode;
}

/** A screen's actions under the thumb: the main one last and large, and the way back at the left. */
export function ActionBar({ actions, children }: ActionBarProps): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const labelled = actions.filter(
    ({ label, isForKeys, caption }) => label && !isForKeys && !caption,
  );
  const main = labelled.find(({ isMain }) => isMain);
  const back = labelled.find((one) => one !== main && one.keys[0] === 'escape' && isActive(one));
  const others = useKeptPlaces(
    labelled.filter(({ isMain, keys }) => !isMain && keys[0] !== 'escape'),
  );
  // With no main action, the first few share its row.
  const first = main ? [main] : others.splice(0, others[0]?.keys[0] === 'left' ? 2 : SLOTS);
  const more = others.length > SLOTS + 1 ? others.splice(SLOTS) : [];
  const second = [...(back ? [back] : []), ...others];
  // The way back needs no row to itself.
  if (back && others.length === 0) first.unshift(...second.splice(0));
  const row = (some: readonly Action[], onDone?: () => void): ReactNode =>
    some.map((action) => (
      <ActionButtons key={action.isMain ? 'main' : idOf(action)} {...{ action, onDone }} />
    ));
  return (
    <div className="bar stack">
      {showsAll && <div className="buttons more">{row(more, () => setShowsAll(false))}</div>}
      {children}
      <div className="buttons">
        {row(second)}
        {more.length > 0 && (
          <Button aria-expanded={showsAll} onPress={() => setShowsAll(!showsAll)}>
            More
          </Button>
        )}
      </div>
      <div className="buttons first">{row(first)}</div>
    </div>
  );
}
