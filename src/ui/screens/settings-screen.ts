import { settingChange, SETTINGS_FORM, settingsValues } from '../../forms/settings.js';
import { legend } from '../board/legend.js';
import type { Shell } from '../screen.js';
import { FormScreen } from './form-screen.js';

/** Each change shows, and is remembered, at once. */
export class SettingsScreen extends FormScreen {
  constructor(shell: Shell) {
    super(shell, SETTINGS_FORM, settingsValues(shell.library.settings.current()), 'done');
  }

  protected submit(): void {
    this.shell.back();
    this.shell.guardHeldKey();
  }

  protected override set(id: string, value: string): void {
    super.set(id, value);
    this.problem = this.shell.library.settings.change(settingChange(id, value));
  }

  protected override remarks(width: number): string[] {
    return this.problem ? super.remarks(width) : legend(width);
  }
}
