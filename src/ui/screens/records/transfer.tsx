import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { capitalized } from '../../../text/words.js';
import { Dialog, useProblemDialog } from '../../components/dialog.js';
import { TextInput } from '../../components/text-input.js';
import { useGames, useTheme } from '../../context.js';
import { useScreens } from '../../hooks/use-screens.js';
import { TRANSFER_HELP } from '../../../text/records.js';
import { useWait } from '../../hooks/use-wait.js';
import { useHeldKeyGuard } from '../../host/hooks.js';
import { backKey, type Binding } from '../../keys.js';

type Way = keyof typeof TRANSFER_HELP;

interface PathDialogProps {
  readonly way: Way;
  readonly fallback: string;
}

/** It stays open after a failure, for the path to be put right. */
function PathDialog({ way, fallback }: PathDialogProps): ReactElement {
  const theme = useTheme();
  const { back } = useScreens();
  const { transfer } = useGames();
  const wait = useWait();
  const guard = useHeldKeyGuard();
  const show = useProblemDialog()(capitalized(way));
  const [path, setPath] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const submit = (): void => {
    guard.raiseAfterEnter();
    wait(
      (options) => transfer[way](path.trim() || fallback, options),
      (done) => {
        if (!done?.ok) return setProblem(done && done.error);
        back();
        show(done.value);
      },
    );
  };
  const keys = [{ keys: ['enter'], label: way, run: submit }, backKey(back)];
  return (
    <Dialog title={capitalized(way)} width={60} keys={keys}>
      <TextInput label="File:" text={path} fallback={fallback} onChange={setPath} />
      <Box marginTop={1} overflowY="hidden">
        <Text color={problem ? theme.bad : theme.dim}>{problem ?? TRANSFER_HELP[way]}</Text>
      </Box>
    </Dialog>
  );
}

/** The keys that export and import all games. A path is asked for only by a host that has paths. */
export function useTransferKeys(): Binding[] {
  const { transfer } = useGames();
  const { openDialog } = useScreens();
  const wait = useWait();
  const show = useProblemDialog();
  const keyFor = (way: Way): Binding => {
    const run = (): void => {
      const fallback = transfer.suggestedPath;
      if (fallback !== null) return openDialog(<PathDialog {...{ way, fallback }} />);
      wait(
        (options) => transfer[way]('', options),
        (done) => done && show(capitalized(way))(done.ok ? done.value : done.error),
        // The host's own picker may stay open for as long as it likes.
        { holdsKeys: false },
      );
    };
    return { keys: [way.charAt(0)], label: way, footer: 'spare', run };
  };
  return [keyFor('export'), keyFor('import')];
}
