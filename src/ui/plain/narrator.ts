import { shipsAfloat } from '../../game/chart.js';
import type { Shot } from '../../game/events.js';
import type { GameState, Volley } from '../../game/game.js';
import { isRemote } from '../../game/player.js';
import { other, SEATS, type Seat } from '../../game/seat.js';
import {
  soleKeyboardSeat,
  type ChatView,
  type Invitation,
  type MatchView,
} from '../../session/match/view.js';
import { remoteSeat } from '../../session/record.js';
import {
  describeOutcome,
  describeShot,
  describeUse,
  describeVolley,
  describeWreck,
  OVERTAKEN,
} from '../../text/battle.js';
import {
  describeLink,
  describeOtherAddresses,
  describeRematchOffer,
  describeSpeaker,
  describeVerdict,
  ifNobodyArrives,
  invitationLines,
  linkOf,
  offerRelayWhileWaiting,
  WHO_SEES_WHAT,
} from '../../text/network.js';
import type { Dialogue } from './dialogue.js';
import { fleetReport } from './reports.js';

function describeInvitation(invitation: Invitation): string[] {
  const notes = invitation.address
    ? [ifNobodyArrives(invitation), describeOtherAddresses(invitation)]
    : [WHO_SEES_WHAT];
  return ['Send your friend this line:', ...invitationLines(invitation), ...notes];
}

function describeInFull(view: MatchView, seat: Seat, shots: readonly Shot[]): string[] {
  return shots.flatMap((shot) => [
    describeShot(view, seat, shot),
    ...(shot.result === 'sunk' ? [describeWreck(view, seat, shot)] : []),
  ]);
}

export function volleyLines(io: Dialogue, view: MatchView, volley: Volley): string[] {
  const describe = io.isBrief ? describeVolley : describeInFull;
  return [...describeUse(view, volley), ...describe(view, volley.seat, volley.shots)];
}

/** Says what has changed in a game since it last looked, each thing once. */
export class Narrator {
  private gameId: string | null = null;
  private volleysTold = 0;
  private chatTold = 0;
  private gameSeen: GameState | null = null;
  private readonly told = new Map<string, string>();

  constructor(private readonly io: Dialogue) {}

  /** The link, the chat and the shots. */
  catchUp(view: MatchView): void {
    const { game, players, remote } = view;
    if (view.id !== this.gameId) this.startGame(view);
    if (remote) {
      const inviting = remote.link === 'inviting' && remote.invitation;
      this.tell('invitation', inviting ? describeInvitation(inviting) : []);
      this.tell('link', [describeLink(players, remote)]);
      const wayBack = remote.link === 'away' && remote.invitation && linkOf(remote.invitation);
      this.tell('way back', wayBack ? [`From a browser, they come back by: ${wayBack}`] : []);
      this.tell(
        'relay',
        remote.publicRelay === 'advised' ? [offerRelayWhileWaiting('type relay')] : [],
      );
      const seat = remoteSeat(view);
      const readyFirst = game.ready[seat] && !game.ready[other(seat)];
      this.tell('ready', readyFirst ? [`${players[seat].name} is ready.`] : []);
      this.tellChat(remote.chat);
    }
    if (view.overtaken && game !== this.gameSeen) this.io.say(OVERTAKEN);
    this.gameSeen = game;
    for (const volley of game.volleys.slice(this.volleysTold)) {
      const { seat, shots } = volley;
      this.io.say(...volleyLines(this.io, view, volley));
      const notable = isRemote(players[seat]) || shots.some((s) => s.result !== 'miss');
      if (notable && this.io.settings.current().bell) this.io.ring();
    }
    this.volleysTold = game.volleys.length;
  }

  tellRematchOffer({ players, remote }: MatchView): void {
    this.tell('rematch', remote?.rematch === 'offered' ? [describeRematchOffer(players)] : []);
  }

  tellResult(view: MatchView): void {
    const verdict = view.remote?.verdict;
    this.tell('outcome', [describeOutcome(view)]);
    this.tell('verdict', verdict ? [describeVerdict(view.players, verdict)] : []);
    const isNews = (seat: Seat): boolean =>
      seat !== soleKeyboardSeat(view.players) && shipsAfloat(view.game.charts[other(seat)]) > 0;
    for (const seat of SEATS) {
      if (!this.io.isBrief || isNews(seat)) this.tell(`fleet ${seat}`, [fleetReport(view, seat)]);
    }
  }

  private tellChat({ lines }: ChatView): void {
    const fresh = lines.filter(({ number, isOwn }) => number > this.chatTold && !isOwn);
    this.io.say(...fresh.map((line) => `${describeSpeaker(line)} ${line.text}`));
    this.chatTold = lines.at(-1)?.number ?? 0;
  }

  /** The shots that were fired before a game was opened are not told. */
  private startGame({ id, game }: MatchView): void {
    this.gameId = id;
    this.volleysTold = game.volleys.length;
    for (const topic of this.told.keys()) if (topic !== 'link') this.told.delete(topic);
  }

  private tell(topic: string, lines: readonly string[]): void {
    const text = lines.filter(Boolean).join('\n');
    if (text && this.told.get(topic) !== text) this.io.say(text);
    this.told.set(topic, text);
  }
}
