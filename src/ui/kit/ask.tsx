import { useMemo, type ReactElement } from 'react';
import { backAction, type ActionHelp } from '../actions.js';
import { Gap } from './area.js';
import { Menu, useMenu, type MenuRow } from './menu.js';
import { Dialog } from './pages.js';
import { useScreens } from './screens.js';
import { Paragraph } from './text.js';

export interface Option extends MenuRow {
  /** Picks it at once. */
  readonly shortcut?: ActionHelp;
  readonly run?: () => void;
}

interface Question {
  readonly title: string;
  readonly text?: string;
  readonly options: readonly Option[];
  /** The option that the cursor starts on. */
  readonly start?: number;
  /** Other keys that close it. */
  readonly closers?: readonly string[];
}

function QuestionDialog({ title, text, options, start = 0, closers = [] }: Question): ReactElement {
  const { back } = useScreens();
  const onPick = ({ run }: Option): void => {
    back();
    run?.();
  };
  const menu = useMenu(options, { start, onPick });
  const shortcuts = options.flatMap((option) =>
    option.shortcut ? { ...option.shortcut, run: () => onPick(option) } : [],
  );
  return (
    <Dialog
      title={title}
      size={options[0]?.detail ? 'large' : text ? 'medium' : 'small'}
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
