import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import type { Match } from '../../match/match.js';
import { describeWait, joinLine } from '../../text/network.js';
import { rulesTitle } from '../../text/rules.js';
import { Dialog, dialogRoom } from '../components/dialog.js';
import { flowed, wrapped } from '../components/lines.js';
import { back, type Binding } from '../keys.js';
import { strong } from '../look/paint.js';
import { quitKey, type Screen, type Shell } from '../screen.js';

const ADVICE =
  'They run it, or paste it into "Join a network game". ' +
  'They need to reach this machine: the same network, a VPN or an SSH tunnel. ' +
  'Anyone with the line can take the seat, so send it privately.';

/** The host's wait, with the line to send. */
export class Invitation implements Screen {
  constructor(
    private readonly shell: Shell,
    private readonly played: Match,
  ) {}

  wantsMouse(): boolean {
    return false;
  }

  bindings(): Binding[] {
    return [back(() => this.shell.home(), 'home'), quitKey(this.shell, ['4', 'q'])];
  }

  view(size: Size): ReactElement {
    const view = this.played.view();
    const invitation = view.remote?.invitation;
    const line = invitation ? joinLine(invitation) : '';
    const { width, height } = dialogRoom(size, Math.max(66, line.length));
    const problem = view.remote?.problem;
    const lines = [
      'Send your friend this line:',
      '',
      ...flowed(line.split(' '), width).map((part) => strong(part, 'accent')),
      '',
      ...wrapped(describeWait(view), width),
      '',
      ...wrapped(problem ?? ADVICE, width, problem ? 'bad' : 'dim'),
    ].slice(0, height);
    const title = `Hosting: ${rulesTitle(view.game.rules)}`;
    return <Dialog {...{ size, title, width, lines }} bindings={this.bindings()} />;
  }
}
