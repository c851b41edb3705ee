import type { Server } from 'node:net';
import type { Autosave } from '../../session/match/autosave.js';
import type { Invitation, RemoteView } from '../../session/match/view.js';
import type { Address, Route } from '../../session/record.js';
import { reachableAddresses } from './addresses.js';
import type { Reception } from './carriers/carrier.js';
import { listenDht } from './carriers/dht.js';
import { listenRelay, relayToDial } from './carriers/relay.js';
import { boundAddress, listenTcp } from './carriers/tcp.js';
import { webServer, type LoadPage } from './carriers/web.js';
import { Channel } from './channel.js';
import type { Disconnect } from './endings.js';
import { Gate } from './gate.js';
import { withNetwork, withRemoteName } from './network-record.js';
import { Peer, type Machine } from './peer.js';
import { describeListenError, describeTroubles, type Troubles } from './problems.js';
import { featuresFor, type MessageOf } from './protocol.js';
import { randomHex } from './secrets.js';
import { offerMessage, syncError, syncMessage } from './sync.js';
import { onAbort, type Connecting } from './timing.js';
import { secureAsHost, tlsOr } from './tls.js';

// Past this the oldest makes room.
const MOST_CALLERS = 32;

const RESUME_FLAG = 'resume --address ADDRESS:PORT';

/** Player 1's end: it listens, admits one guest, and deals each rematch. */
export class Host extends Peer {
  private listening = new AbortController();
  /** Null unless it is listening. */
  private invitation: Invitation | null = null;
  private troubles: Troubles = { dht: null, relay: null };
  private readonly gate = new Gate((wire) => this.greet(new Channel(wire, this.machine.timing)));
  /** Those who have the code, and are not yet in step. */
  private readonly callers = new Set<Channel>();

  constructor(
    autosave: Autosave,
    machine: Machine,
    private readonly loadPage: LoadPage,
  ) {
    super(autosave, machine);
  }

  /** Returns what went wrong, or null. Online, the port matters only as a sign of a taken seat. */
  async listen(route: Route, seatMayBeTaken = false): Promise<string | null> {
    this.seeking = true;
    const server = await listenTcp(route, route.online !== undefined && !seatMayBeTaken);
    const flags = { address: RESUME_FLAG, port: RESUME_FLAG };
    this.problem = server.ok ? null : describeListenError(server.error, route, flags);
    if (server.ok) this.serve(server.value, route);
    else this.seeking = false;
    this.autosave.publish();
    return this.problem;
  }

  /** An online host has a port too, on loopback: holding it tells another terminal that the seat is taken. */
  serve(server: Server, { code, online, url }: Route): void {
    if (this.closed) return void server.close();
    this.seeking = true;
    this.listening = new AbortController();
    this.troubles = { dht: null, relay: null };
    const addresses = online ? [] : reachableAddresses(boundAddress(server));
    const [address = null, ...otherAddresses] = addresses;
    this.invitation = { code, address, otherAddresses, relay: null, url };
    const secure = online ? secureAsHost : tlsOr(webServer(url, this.loadPage));
    server.on('connection', (stream) => void this.gate.admit(stream, secure, this.connecting));
    onAbort(this.listening.signal, () => server.close());
    if (online) void listenDht(this.receptionOn('dht'));
    if (online?.relay) this.onRelayAdded(online.relay);
  }

  override view(): RemoteView {
    const view = { ...super.view(), invitation: this.invitation };
    const trouble = this.isConnected() ? null : this.trouble;
    return trouble ? { ...view, problem: `${view.problem ?? ''} ${trouble}`.trim() } : view;
  }

  /** What keeps a friend from getting through, and what to try. */
  private get trouble(): string | null {
    return this.invitation && describeTroubles(this.troubles, this.invitation.relay);
  }

  private get connecting(): Connecting {
    return { code: this.network.code, timing: this.machine.timing, signal: this.listening.signal };
  }

  private receptionOn(way: keyof Troubles): Reception {
    const { connecting, troubles } = this;
    return {
      ...connecting,
      onStream: (stream) => void this.gate.admit(stream, secureAsHost, connecting),
      onTrouble: (trouble) => {
        if (troubles[way] === trouble) return;
        troubles[way] = trouble;
        this.autosave.publish();
      },
    };
  }

  private greet(channel: Channel): void {
    if (this.callers.size >= MOST_CALLERS) [...this.callers][0]?.close('timeout');
    this.callers.add(channel);
    let token: string | null = null;
    channel.onEnd = (ending) => {
      this.callers.delete(channel);
      // A third player must not disturb the game. Of another version, there is no telling who it is.
      const mayBeGuest = this.isOpenTo(token) || ending.reason === 'version';
      if (mayBeGuest && !this.isConnected()) this.linkEnded(ending);
    };
    channel.onMessage = (message) => {
      if (message.type !== 'hello') return channel.close('out-of-turn');
      ({ token } = message);
      if (!this.isOpenTo(token)) return channel.close('full');
      const needed = featuresFor(this.autosave.current.game.rules);
      if (!needed.every((feature) => channel.features.includes(feature))) channel.close('version');
      else if (this.autosave.saveProblem) channel.close('unsaved');
      else this.offerGame(channel, token);
    };
  }

  /** A host learns nothing of a guest whose UDP is blocked, so a first wait always counts. */
  protected mayNeedRelay(): boolean {
    return this.network.token === null || this.trouble !== null;
  }

  protected onRelayAdded(chosen: Address): void {
    // With the relay's address in full, which every release understands.
    const relay = relayToDial(chosen);
    if (!relay || !this.invitation) return;
    this.invitation = { ...this.invitation, relay };
    void listenRelay(relay, this.receptionOn('relay'));
  }

  protected startSeeking(): void {
    void this.listen(this.network);
  }

  protected stopSeeking(): void {
    this.listening.abort();
    this.gate.dropAll();
    this.invitation = null;
    this.seeking = false;
    for (const caller of this.callers) caller.close('quit');
  }

  protected onLinkEnded({ by, reason }: Disconnect): void {
    if (by === 'us' && reason === 'cheated') this.stopSeeking();
  }

  protected onRematchAgreed(channel: Channel): void {
    const { token } = this.network;
    if (this.dealRematch(randomHex()) && token) this.offerGame(channel, token);
    else channel.close('unsaved');
  }

  private isOpenTo(token: string | null): boolean {
    const seated = this.network.token;
    return seated === null || seated === token;
  }

  private offerGame(channel: Channel, token: string): void {
    channel.send(offerMessage(this.autosave.current));
    channel.onMessage = (message) =>
      message.type === 'sync' ? this.admit(channel, token, message) : channel.close('out-of-turn');
  }

  /** The seat is taken only now that the guest has a save, so a guest killed sooner can join again. */
  private admit(channel: Channel, token: string, sync: MessageOf<'sync'>): void {
    const { current } = this.autosave;
    const error = this.isOpenTo(token) ? syncError(current, sync) : 'full';
    if (error) return channel.close(error);
    if (this.network.token === null) {
      const seated = withRemoteName(withNetwork(current, { token }), sync.name);
      if (!this.autosave.commit(seated)) return channel.close('unsaved');
    }
    this.callers.delete(channel);
    channel.send(syncMessage(this.autosave.current));
    this.attach(channel, sync);
  }
}
