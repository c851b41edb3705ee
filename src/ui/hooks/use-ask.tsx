import { useMemo, type ReactElement } from 'react';
import { backAction, type ActionHelp } from '../actions.js';
import { Dialog, Gap, Menu, Paragraph, useMenu, useScreens, type MenuRow } from '../kit/index.js';

export interface Option extends MenuRow {
  /** Picks it at once. */
  readonly shortcut?: ActionHelp;
  readonly run?: () => void;
}

interface Question {
  readonly title: string;
  readonly text?: string;
  readonly options: readonly Option[];
  /** Other keys that close it. */
  readonly closers?: readonly string[];
}

function QuestionDialog({ title, text, options, closers = [] }: Question): ReactElement {
  const { back } = useScreens();
  const onPick = ({ run }: Option): void => {
    back();
    run?.();
  };
  const menu = useMenu(options, { onPick });
  const shortcuts = options.flatMap((option) =>
    option.shortcut ? { ...option.shortcut, run: () => onPick(option) } : [],
  );
  return (
    <Dialog
      title={title}
      size={text ? 'medium' : 'small'}
      actions={[...menu.actions, ...shortcuts, backAction(back), { keys: closers, run: back }]}
    >
      <Paragraph>{text}</Paragraph>
      {text && <Gap />}
      <Menu {...menu} row={(option) => option} />
    </Dialog>
  );
}

interface Asking {
  /** A small menu. It closes before the option runs. */
  readonly ask: (question: Question) => void;
  /** Asks first, with no as the default. The title is the deed, as in "Resign". */
  readonly confirm: (title: string, text: string, onYes: () => void) => void;
  /** Gives, for a title, a function that shows a message under it. */
  readonly tell: (title: string) => (text: string) => void;
}

export function useAsk(): Asking {
  const { openDialog } = useScreens();
  return useMemo(() => {
    const ask = (question: Question): void => openDialog(<QuestionDialog {...question} />);
    const confirm: Asking['confirm'] = (title, text, run) => {
      const no = { label: 'No', shortcut: { keys: ['n'], label: 'no' } };
      const yes = {
        label: `Yes, ${title.toLowerCase()}`,
        shortcut: { keys: ['y'], label: 'yes' },
        run,
      };
      ask({ title, text, options: [no, yes] });
    };
    const tell: Asking['tell'] = (title) => (text) =>
      ask({ title, text, options: [{ label: 'OK' }] });
    return { ask, confirm, tell };
  }, [openDialog]);
}
