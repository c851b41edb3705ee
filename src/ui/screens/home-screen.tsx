import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import type { Listing } from '../../library/library.js';
import { describeHomeEntry, HOME_MENU, HOW_TO_PLAY, type HomeEntry } from '../../text/home.js';
import { Footer } from '../components/footer.js';
import { BATTLE_KEYS } from '../game/battle-keys.js';
import { clamp } from '../geometry.js';
import { listKeys, type Binding } from '../keys.js';
import { quitKey, type Screen, type Shell } from '../screen.js';
import { showProblem } from './choice-panel.js';
import { GamesScreen } from './games-screen.js';
import { HelpPanel } from './help-panel.js';
import { HomeView } from './home-view.js';
import { openGame } from './open-game.js';
import { SettingsScreen } from './settings-screen.js';
import { hostScreen, inviteScreen, joinScreen, setupScreen } from './start-screen.js';
import { StatsScreen } from './stats-screen.js';

export class HomeScreen implements Screen {
  private chosen = 0;
  /** Undefined until it is needed: a game started from the command line never shows it. */
  private latest: Listing | null | undefined;
  /** The launch's own frame does not wait for the folder, which may be large or on a slow disk. */
  private isLaunching = true;

  constructor(private readonly shell: Shell) {}

  uncovered(): void {
    this.latest = undefined;
    this.isLaunching = false;
  }

  bindings(): Binding[] {
    const last = HOME_MENU.length - 1;
    const shortcut = (key: string, entry: HomeEntry): Binding => ({
      keys: [key],
      label: entry,
      run: () => this.follow(entry),
    });
    return [
      ...listKeys('choose', last, (by) => (this.chosen = clamp(this.chosen + by, 0, last))),
      { keys: ['enter', 'space'], label: 'select', run: () => this.pick(this.chosen) },
      shortcut('n', 'new'),
      shortcut('l', 'load'),
      shortcut('?', 'help'),
      quitKey(this.shell),
    ];
  }

  view(size: Size): ReactElement {
    if (this.isLaunching) this.shell.refresh();
    else if (this.latest === undefined) this.latest = this.shell.library.latest();
    this.isLaunching = false;
    return (
      <>
        <HomeView
          size={size}
          chosen={this.chosen}
          details={HOME_MENU.map((entry) => describeHomeEntry(entry, this.latest))}
          onPick={(index) => this.pick(index)}
        />
        <Footer size={size} bindings={this.bindings()} />
      </>
    );
  }

  private pick(index: number): void {
    this.chosen = index;
    this.follow(HOME_MENU[index]!.word);
  }

  private follow(entry: HomeEntry): void {
    const { shell } = this;
    const screens = {
      new: () => setupScreen(shell),
      saved: () => new GamesScreen(shell, 'saved'),
      replays: () => new GamesScreen(shell, 'replays'),
      stats: () => new StatsScreen(shell),
      host: () => hostScreen(shell),
      invite: () => inviteScreen(shell),
      advise: () => setupScreen(shell),
      join: () => joinScreen(shell),
      settings: () => new SettingsScreen(shell),
      help: () => new HelpPanel(shell, Object.values(BATTLE_KEYS), 'How to play', HOW_TO_PLAY),
    };
    if (entry === 'quit') return shell.quit();
    if (entry !== 'load' && entry !== 'daily') return shell.open(screens[entry]());
    openGame(
      shell,
      () => (entry === 'load' ? shell.library.openLatest() : shell.library.dailies.open()),
      (problem) => showProblem(shell, 'Load previous game', problem),
    );
  }
}
