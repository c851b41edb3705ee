import { utf8ToBytes } from '@noble/hashes/utils.js';
import Handshake from 'noise-handshake';
import Cipher from 'noise-handshake/cipher.js';
import type { WebSocket } from 'ws';
import { fail, ok, type Result } from '../../game/result.js';
import type { Wire } from './channel.js';
import { secretFromCode } from './secrets.js';
import { onAbort, type Connecting } from './timing.js';

// A browser has no TLS with a pre-shared key, so over a WebSocket the Noise pattern NNpsk0 does its job.

/** What a browser's WebSocket and that of `ws` have in common. */
export type WebCarrier = Pick<
  WebSocket,
  'binaryType' | 'onopen' | 'onmessage' | 'onclose' | 'onerror' | 'send' | 'close'
>;

/** The status with which a host closes a WebSocket whose handshake it cannot read. */
const WRONG_CODE = 4001;

function beginHandshake(socket: WebCarrier, code: string, side: 'host' | 'guest'): Handshake {
  socket.binaryType = 'arraybuffer';
  // A close always follows.
  socket.onerror = () => {};
  const psk = secretFromCode(code, 'noise psk');
  const handshake = new Handshake('NNpsk0', side === 'guest', null, { psk });
  handshake.initialise(utf8ToBytes('battleship'));
  return handshake;
}

/** Passes on each message, until one is text or makes `take` throw, as a forged one does. */
function onBytes(socket: WebCarrier, take: (bytes: Uint8Array) => void, refuse: () => void): void {
  socket.onmessage = ({ data }) => {
    try {
      if (typeof data === 'string') throw new TypeError('A message must be binary.');
      take(new Uint8Array(data as ArrayBuffer));
    } catch {
      socket.onmessage = null;
      refuse();
    }
  };
}

function wireOver(socket: WebCarrier, sending: Cipher, receiving: Cipher): Wire {
  const decoder = new TextDecoder();
  return {
    read(onText, onLost) {
      socket.onclose = onLost;
      onBytes(
        socket,
        (sealed) => {
          const text = decoder.decode(receiving.decrypt(sealed), { stream: true });
          // Apart from the decrypting, so that a fault of ours is not taken for a forgery.
          queueMicrotask(() => onText(text));
        },
        onLost,
      );
    },
    write: (text) => socket.send(sending.encrypt(utf8ToBytes(text))),
    hangUp: () => socket.close(),
  };
}

/** Anyone can replay a guest's first message, so its empty second one is the proof of the code. */
export function answerByNoise(
  socket: WebCarrier,
  code: string,
  reached: (wire: Wire) => void,
): void {
  const handshake = beginHandshake(socket, code, 'host');
  const refuse = (): void => socket.close(WRONG_CODE);
  const confirm = (proof: Uint8Array): void => {
    const receiving = new Cipher(handshake.rx);
    receiving.decrypt(proof);
    reached(wireOver(socket, new Cipher(handshake.tx), receiving));
  };
  const reply = (first: Uint8Array): void => {
    handshake.recv(first);
    socket.send(handshake.send());
    onBytes(socket, confirm, refuse);
  };
  onBytes(socket, reply, refuse);
}

/** Dials the host whose page is at `url`. An error is a sentence that says what to try. */
export function dialByNoise(
  open: (url: string) => WebCarrier,
  url: string,
  { code, timing, signal }: Connecting,
): Promise<Result<Wire, string>> {
  const socket = open(url.replace(/^http/, 'ws'));
  const handshake = beginHandshake(socket, code, 'guest');
  const unanswered = `No game answers at ${new URL(url).host}. Check that the host is waiting, and that you are on the same network or their tunnel passes WebSockets.`;
  const unknown =
    "That code is wrong, or is an earlier game's. Scan or copy it again from the host's screen.";
  return new Promise((resolve) => {
    const settle = (result: Result<Wire, string>): void => {
      clearTimeout(deadline);
      forgetSignal();
      socket.onopen = socket.onmessage = socket.onclose = null;
      if (!result.ok) socket.close();
      resolve(result);
    };
    const giveUp = (): void => settle(fail(unanswered));
    const finish = (reply: Uint8Array): void => {
      handshake.recv(reply);
      const wire = wireOver(socket, new Cipher(handshake.tx), new Cipher(handshake.rx));
      wire.write('');
      settle(ok(wire));
    };
    socket.onopen = () => socket.send(handshake.send());
    socket.onclose = (closed) => settle(fail(closed.code === WRONG_CODE ? unknown : unanswered));
    onBytes(socket, finish, giveUp);
    const deadline = setTimeout(giveUp, timing.handshakeMs);
    const forgetSignal = onAbort(signal, () => queueMicrotask(giveUp));
  });
}
