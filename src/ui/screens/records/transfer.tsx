import type { ReactElement } from 'react';
import type { FormSpec } from '../../../text/forms/form.js';
import { TRANSFER_HELP } from '../../../text/records.js';
import { capitalized } from '../../../text/words.js';
import type { Action } from '../../actions.js';
import { useGames } from '../../context.js';
import { useAsk } from '../../hooks/use-ask.js';
import { useWait } from '../../hooks/use-wait.js';
import { Form, useHeldKeyGuard, useScreens } from '../../kit/index.js';

type Way = keyof typeof TRANSFER_HELP;

interface PathDialogProps {
  readonly way: Way;
  readonly fallback: string;
}

/** It stays open after a failure, for the path to be put right. */
function PathDialog({ way, fallback }: PathDialogProps): ReactElement {
  const { back } = useScreens();
  const { transfer } = useGames();
  const wait = useWait();
  const guard = useHeldKeyGuard();
  const { tell } = useAsk();
  const title = capitalized(way);
  const fields = [{ id: 'path', label: 'File', help: TRANSFER_HELP[way], fallback }];
  const form: FormSpec = { title, fields: () => fields, notes: () => [] };
  const submit = (path: string, refuse: (why: string) => void): void => {
    guard.raiseAfterEnter();
    wait(
      (options) => transfer[way](path.trim() || fallback, options),
      (done) => {
        if (!done?.ok) return done && refuse(done.error);
        back();
        tell(title)(done.value);
      },
    );
  };
  return (
    <Form
      form={form}
      initial={{}}
      verb={way}
      onSubmit={({ path = '' }, refuse) => submit(path, refuse)}
    />
  );
}

/** The actions that export and import all games. A path is asked for only by a host that has paths. */
export function useTransferActions(): Action[] {
  const { transfer } = useGames();
  const { openDialog } = useScreens();
  const wait = useWait();
  const { tell } = useAsk();
  const actionFor = (way: Way): Action => {
    const run = (): void => {
      const fallback = transfer.suggestedPath;
      if (fallback !== null) return openDialog(<PathDialog {...{ way, fallback }} />);
      wait(
        (options) => transfer[way]('', options),
        (done) => done && tell(capitalized(way))(done.ok ? done.value : done.error),
        // The host's own picker may stay open for as long as it likes.
        { holdsKeys: false },
      );
    };
    return { keys: [way.charAt(0)], label: way, shown: 'spare', run };
  };
  return [actionFor('export'), actionFor('import')];
}
