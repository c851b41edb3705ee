import { useEffect, type ReactElement } from 'react';
import { backAction, mainAction } from '../ui/actions.js';
import { useScreens } from '../ui/kit/shared/screens.js';
import { useTransferActions } from '../ui/screens/records/transfer.js';
import { countGames } from './browser-store.js';
import { Dialog } from './kit/frame.js';
import { Paragraph } from './kit/text.js';

const OFFERED = 'battleship/offered';
// One game may be a mere try.
const WORTH_KEEPING = 2;

let installer: (Event & { prompt(): Promise<unknown> }) | undefined;
addEventListener('beforeinstallprompt', (event) => (installer = event as typeof installer));

/** Asks for lasting storage. Where that is refused, the offer is due once there is something to lose. */
export async function isKeepOfferDue(): Promise<boolean> {
  const games = countGames();
  if (games === 0 || localStorage.getItem(OFFERED)) return false;
  // Over plain HTTP there is nobody to ask.
  const isLasting =
    'storage' in navigator && (await navigator.storage.persist().catch(() => false));
  return !isLasting && games >= WORTH_KEEPING;
}

export function KeepOffer(): ReactElement {
  const { back } = useScreens();
  const [exporting] = useTransferActions();
  useEffect(() => {
    try {
      localStorage.setItem(OFFERED, 'yes');
    } catch {
      // In a full store, it is as well to ask again.
    }
  }, []);
  const install = {
    keys: ['i'],
    label: 'install',
    when: Boolean(installer),
    run: () => installer!.prompt().then(back),
  };
  const canInstall = document.querySelector('[rel=manifest]') !== null;
  const actions = [
    mainAction('export my games', () => exporting!.run('', '')),
    install,
    backAction(back, 'close'),
  ];
  return (
    <Dialog title="Keep your games" actions={actions}>
      <Paragraph>
        This browser may clear your games if you stay away for long. You can download them as a
        file, and bring them back in Records.
      </Paragraph>
      <Paragraph>
        {canInstall &&
          'Installed, or added to your home screen, the game keeps them safer. If it opens empty there, import the copy.'}
      </Paragraph>
    </Dialog>
  );
}
