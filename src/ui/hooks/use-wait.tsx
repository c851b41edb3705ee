import { useLayoutEffect, useRef, useSyncExternalStore, type ReactElement } from 'react';
import type { ReadingOptions } from '../../session/store.js';
import { describeReading } from '../../text/reading.js';
import { backAction } from '../actions.js';
import { Dialog, Gap, Paragraph, useHoldKeys, useScreens } from '../kit/index.js';

interface Status {
  readonly title: string;
  readonly text: string;
  readonly notes: readonly string[];
}

/** What slow work is handed. Its dialog opens with the first news, so quick work shows none. */
interface Wait extends ReadingOptions {
  readonly signal: AbortSignal;
  readonly tell: (status: Status) => void;
}

interface WaitingProps {
  readonly subscribe: (onChange: () => void) => () => void;
  readonly status: () => Status;
  readonly onClose: () => void;
}

function Waiting({ subscribe, status, onClose }: WaitingProps): ReactElement {
  const { back } = useScreens();
  const { title, text, notes } = useSyncExternalStore(subscribe, status);
  // However it closes: by its key, or by quitting.
  useLayoutEffect(() => onClose, [onClose]);
  return (
    <Dialog title={title} actions={[backAction(back, 'cancel')]}>
      <Paragraph>{text}</Paragraph>
      {notes.length > 0 && <Gap />}
      <Paragraph tone="dim">{notes.join(' ')}</Paragraph>
    </Dialog>
  );
}

type RunWaiting = <T>(
  work: (wait: Wait) => Promise<T>,
  onDone: (value: T) => void,
  options?: { readonly holdsKeys?: boolean },
) => void;

/**
 * Runs work that may be slow, behind a dialog that says how far it has got and can be left. Keys
 * that are typed ahead wait for whichever comes first: the dialog, or the end.
 */
export function useWait(): RunWaiting {
  const { openDialog, back } = useScreens();
  const holdKeys = useHoldKeys();
  const running = useRef<AbortController>(null);
  useLayoutEffect(() => () => running.current?.abort(), []);
  return (work, onDone, { holdsKeys = true } = {}) => {
    const cancelled = (running.current = new AbortController());
    const { signal } = cancelled;
    const release = holdsKeys ? holdKeys() : () => {};
    let status: Status | undefined;
    let onChange = (): void => {};
    let isOver = false;
    const subscribe = (listener: () => void): (() => void) => {
      onChange = listener;
      return () => {};
    };
    const onClose = (): void => void (isOver || cancelled.abort());
    const tell = (news: Status): void => {
      const isFirst = !status;
      status = news;
      if (isFirst) openDialog(<Waiting {...{ subscribe, onClose }} status={() => status!} />);
      onChange();
      release();
    };
    const onProgress: Wait['onProgress'] = (reading) =>
      tell({ title: 'Saved games', text: describeReading(reading), notes: [] });
    work({ signal, tell, onProgress })
      .then((value) => {
        if (signal.aborted) return;
        isOver = true;
        running.current = null;
        if (status) back();
        onDone(value);
      })
      .catch((error: unknown) => {
        if (error !== signal.reason) throw error;
      })
      .finally(release);
  };
}
