import { useState, type ReactElement } from 'react';
import { mainAction, type Action } from '../../actions.js';
import { Dialog, Illustrated, Passage, type Piece } from '../../kit/index.js';
import type { Art } from '../../theme/art.js';
import type { Color } from '../../theme/colors.js';

export interface StoryPage {
  readonly title: string;
  readonly tone?: Color;
  readonly art: Art;
  /** Makes the picture a grid in a frame, with this beneath it. Otherwise it floats on the sea. */
  readonly gridCaption?: string;
  /** Stands above the words, where there is room. */
  readonly banner?: Art | undefined;
  readonly passages: readonly (readonly Piece[])[];
}

interface StoryProps {
  readonly pages: readonly StoryPage[];
  /** The main action of the last page. */
  readonly finish: { readonly label: string; readonly run: () => void };
  readonly actions: readonly Action[];
}

/** Pages of a picture and a few words. */
export function Story({ pages, finish, actions }: StoryProps): ReactElement {
  const [at, turnTo] = useState(0);
  const { title, tone, passages, ...picture } = pages[at]!;
  const next = at < pages.length - 1 ? { label: 'next', run: () => turnTo(at + 1) } : finish;
  const turning: Action[] = [
    mainAction(next.label, next.run),
    { keys: ['right'], when: next !== finish, run: next.run },
    { keys: ['backspace', 'left'], when: at > 0, run: () => turnTo(at - 1) },
  ];
  return (
    <Dialog
      key={at}
      {...{ title, tone }}
      size="story"
      caption={pages.length > 1 ? `${at + 1} of ${pages.length}` : null}
      actions={[...turning, ...actions]}
    >
      <Illustrated {...picture}>
        {passages.map((pieces, order) => (
          <Passage key={order} pieces={pieces} />
        ))}
      </Illustrated>
    </Dialog>
  );
}
