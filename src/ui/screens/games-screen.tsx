import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import { isFinished, type Listing } from '../../library/library.js';
import { versus } from '../../text/battle.js';
import { describeDeletion, describeListing, formatMoment } from '../../text/listing.js';
import { NO_REPLAYS, NO_SAVES, statusOf } from '../../text/listing.js';
import { inColumn } from '../../text/columns.js';
import { rulesTitle } from '../../text/rules.js';
import { Dialog, dialogRoom, menuRow } from '../components/dialog.js';
import { wrapped } from '../components/lines.js';
import { clamp, scrolledTo } from '../geometry.js';
import { back, listKeys, type Binding } from '../keys.js';
import { paint } from '../look/paint.js';
import { ReplayScreen } from '../replay/replay-screen.js';
import { quitKey, type Screen, type Shell } from '../screen.js';
import { confirm, showProblem } from './choice-panel.js';
import { openGame } from './open-game.js';
import { Shelf } from './shelf.js';

const WIDTH = 90;
const DETAIL_ROWS = 3;

function gameRow(listing: Listing, width: number): string {
  const [when, who, rules] =
    'damage' in listing
      ? ['', listing.id, '']
      : [formatMoment(listing.playedAt), versus(listing.players), rulesTitle(listing.game.rules)];
  const status = statusOf(listing).padEnd(8);
  if (width < 64) return inColumn(who, width - 8) + status;
  return inColumn(when, 18) + inColumn(who, width - 39) + inColumn(rules, 13) + status;
}

function detailOf(listing: Listing): string {
  return 'damage' in listing ? listing.damage : `${listing.id}: ${describeListing(listing)}`;
}

/** The list of saved games, or of the finished ones alone. */
export class GamesScreen implements Screen {
  private readonly shelf: Shelf;
  private chosen = 0;
  private top = 0;

  constructor(
    private readonly shell: Shell,
    private readonly purpose: 'saved' | 'replays',
  ) {
    this.shelf = new Shelf(shell);
  }

  close(): void {
    this.shelf.close();
  }

  bindings(): Binding[] {
    const { listings, shell } = this;
    const listing = listings[this.chosen];
    const leave = [back(() => shell.back()), quitKey(shell)];
    if (!listing) return leave;
    const move = (by: number): void =>
      void (this.chosen = clamp(this.chosen + by, 0, listings.length - 1));
    const verb = this.purpose === 'saved' ? 'open' : 'replay';
    return [
      ...listKeys('choose', 10, move),
      { keys: ['enter', 'space'], label: verb, run: () => this.open(listing) },
      { keys: ['d', 'backspace'], label: 'delete', run: () => this.askToDelete(listing) },
      ...leave,
    ];
  }

  view(size: Size): ReactElement {
    const { listings, shelf, chosen } = this;
    const { width, height } = dialogRoom(size, WIDTH);
    const rows = Math.min(listings.length, height - DETAIL_ROWS - 1);
    const top = (this.top = scrolledTo(this.top, chosen, rows, listings.length));
    const listing = listings[chosen];
    const none = this.purpose === 'saved' ? NO_SAVES : NO_REPLAYS;
    const detail = listing && wrapped(detailOf(listing), width, 'dim');
    const lines = detail
      ? [
          ...listings
            .slice(top, top + rows)
            .map((one) => menuRow(gameRow(one, width - 3), one === listing)),
          paint('─'.repeat(width), 'frame'),
          ...[...detail, '', ''].slice(0, DETAIL_ROWS),
        ]
      : wrapped(shelf.problem ?? shelf.progress ?? none, width);
    const click = (line: number): void => {
      if (!listing || line >= rows) return;
      if (top + line === chosen) this.open(listing);
      else this.chosen = top + line;
    };
    return (
      <Dialog
        {...{ size, width, lines }}
        title={this.purpose === 'saved' ? 'Saved games' : 'Replays'}
        caption={shelf.progress ?? (listing ? `${chosen + 1} of ${listings.length}` : '')}
        bindings={this.bindings()}
        onLineClick={click}
      />
    );
  }

  private get listings(): readonly Listing[] {
    return this.purpose === 'saved' ? this.shelf.listings : this.shelf.listings.filter(isFinished);
  }

  private open(listing: Listing): void {
    const { shell } = this;
    if (this.purpose === 'replays' && isFinished(listing)) {
      return shell.open(new ReplayScreen(shell, listing));
    }
    openGame(
      shell,
      () => shell.library.open(listing.id),
      (problem) => showProblem(shell, 'Cannot open', problem),
    );
  }

  private askToDelete(listing: Listing): void {
    confirm(this.shell, 'Delete', describeDeletion(listing.id), () => {
      const removed = this.shell.library.remove(listing.id);
      if (!removed.ok) return showProblem(this.shell, 'Delete', removed.error);
      this.shelf.listings = this.shelf.listings.filter((other) => other !== listing);
      this.chosen = clamp(this.chosen, 0, this.listings.length - 1);
    });
  }
}
