import { phaseOf } from '../../game/game.js';
import type { Seat } from '../../game/seat.js';
import type { Match } from '../../match/match.js';
import type { Shell } from '../screen.js';
import { ChoicePanel, confirm, type Option } from '../screens/choice-panel.js';
import { SettingsScreen } from '../screens/settings-screen.js';

export function openPauseMenu(shell: Shell, match: Match, seat: Seat): void {
  const { game, players } = match.view();
  const question = `${players[seat].name} gives up, and loses this game. Are you sure?`;
  const resign: Option = {
    label: 'Resign',
    run: () => confirm(shell, 'Resign', question, () => match.person(seat).resign()),
  };
  const inBattle = !game.outcome && phaseOf(game) !== 'placing';
  shell.open(
    new ChoicePanel(shell, 'Menu', '', [
      { label: 'Continue' },
      ...(inBattle ? [resign] : []),
      { label: 'Settings', run: () => shell.open(new SettingsScreen(shell)) },
      { label: 'Home', run: () => shell.home() },
    ]),
  );
}
