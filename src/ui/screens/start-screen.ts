import { ok } from '../../game/result.js';
import type { Library, Opened } from '../../library/library.js';
import type { Form, FormValues } from '../../forms/form.js';
import { HOST_FORM, hostFromForm, JOIN_FORM, joinFromForm } from '../../forms/network.js';
import { INVITE_FORM, inviteFromForm } from '../../forms/network.js';
import { rememberSetup, setupForm, setupOf } from '../../forms/setup.js';
import type { Shell } from '../screen.js';
import { FormScreen } from './form-screen.js';
import { openGame } from './open-game.js';

type Start = (library: Library, values: FormValues, cancelled: AbortSignal) => Opened;

/** A form that leads to a game. It opens on the last choices. */
class StartScreen extends FormScreen {
  constructor(
    shell: Shell,
    form: Form,
    verb: string,
    private readonly start: Start,
  ) {
    super(shell, form, shell.library.settings.current().setup, verb);
  }

  protected submit(): void {
    openGame(
      this.shell,
      (cancelled) => this.start(this.shell.library, this.values, cancelled),
      (problem) => (this.problem = problem),
    );
  }
}

export function setupScreen(shell: Shell): FormScreen {
  const form = setupForm(shell.library.settings.current().learning);
  return new StartScreen(shell, form, 'start', (library, values) => {
    const setup = setupOf(form, values);
    if (!setup.ok) return setup;
    rememberSetup(library.settings, values);
    return ok(library.start(setup.value));
  });
}

export function hostScreen(shell: Shell): FormScreen {
  return new StartScreen(shell, HOST_FORM, 'host', hostFromForm);
}

export function inviteScreen(shell: Shell): FormScreen {
  return new StartScreen(shell, INVITE_FORM, 'invite', inviteFromForm);
}

export function joinScreen(shell: Shell): FormScreen {
  return new StartScreen(shell, JOIN_FORM, 'join', joinFromForm);
}
