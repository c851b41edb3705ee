import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { WebSocket, WebSocketServer } from 'ws';
import type { Result } from '../../../game/result.js';
import { LINGER_MS, LONGEST_LINE, type Wire } from '../channel.js';
import type { Secure } from '../gate.js';
import { answerByNoise, type WebCarrier } from '../noise.js';
import { RateLimit, type Connecting } from '../timing.js';
import { awaitStep, type Attempt } from './carrier.js';

// HTTP on the host's port: the one page, and a WebSocket at the same path. Anyone may call.

/** Gives the page's HTML, or a sentence that says why there is none. */
export type LoadPage = () => Promise<Result<string, string>>;

const LONGEST_HEADERS = 16 * 1024;
const DOWNLOAD_MS = 60_000;
// Each is answered, and a caller that reads nothing would have the answers pile up.
const MOST_PINGS_A_SECOND = 10;

const SOCKET_OPTIONS = {
  // A line, its end, and the tag that seals it.
  maxPayload: LONGEST_LINE + 1 + 16,
  maxFragments: 64,
  maxBufferedChunks: 256,
  perMessageDeflate: false,
  closeTimeout: LINGER_MS,
  // As in a browser, so that none comes before the handshake's result has been acted on.
  allowSynchronousEvents: false,
};

const PAGE_HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': "frame-ancestors 'none'",
  // A phone that has put the tab away may still bring it back while the host is gone.
  'Cache-Control': 'no-cache',
  Vary: 'Accept-Encoding',
};

function withPingLimit(socket: WebSocket): WebSocket {
  const pings = new RateLimit(MOST_PINGS_A_SECOND, 1000);
  return socket.on('ping', () => pings.allows() || socket.terminate());
}

export function openWebSocket(url: string): WebCarrier {
  return withPingLimit(new WebSocket(url, SOCKET_OPTIONS));
}

type Call = { readonly request: IncomingMessage } & (
  { readonly response: ServerResponse } | { readonly afterUpgrade: Buffer }
);

/** A connection gets one request. A server for each stream says which stream it came from. */
function readCall(stream: Duplex, connecting: Connecting): Attempt<Call> {
  const server = createServer({ maxHeaderSize: LONGEST_HEADERS });
  return awaitStep(stream, connecting, (reached) => {
    server.once('request', (request, response) => {
      server.on('request', () => stream.destroy());
      reached({ request, response: response.setHeader('Connection', 'close') });
    });
    server.on('upgrade', (request, _, afterUpgrade) => reached({ request, afterUpgrade }));
    server.emit('connection', stream);
    stream.resume();
  });
}

function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${why}\n`);
}

/** The page is loaded for its first visitor, and is the same few bytes in memory for them all. */
function pageSender(loadPage: LoadPage): (response: ServerResponse) => Promise<void> {
  const load = async (): Promise<string | Record<'plain' | 'gzip', Buffer>> => {
    const html = await loadPage();
    return html.ok ? { plain: Buffer.from(html.value), gzip: gzipSync(html.value) } : html.error;
  };
  let loading: ReturnType<typeof load> | undefined;
  return async (response) => {
    const page = await (loading ??= load());
    if (typeof page === 'string') return refuse(response, 500, page);
    const takesGzip = /\bgzip\b/.test(response.req.headers['accept-encoding'] ?? '');
    const body = takesGzip ? page.gzip : page.plain;
    if (takesGzip) response.setHeader('Content-Encoding', 'gzip');
    response.writeHead(200, { ...PAGE_HEADERS, 'Content-Length': body.length }).end(body);
  };
}

/** A proxy may pass on the path of the host's link, or strip it. */
export function webServer(url: string | undefined, loadPage: LoadPage): Secure {
  const paths = ['/', ...(url ? [new URL(url).pathname] : [])];
  const sockets = new WebSocketServer({ noServer: true, clientTracking: false, ...SOCKET_OPTIONS });
  const sendPage = pageSender(loadPage);
  return async (stream, connecting) => {
    const read = await readCall(stream, connecting);
    if (!read.ok) return read;
    const call = read.value;
    const { method, url: target = '' } = call.request;
    const isOurs = (method === 'GET' || method === 'HEAD') && paths.includes(target.split('?')[0]!);
    const limitMs = isOurs && 'response' in call ? DOWNLOAD_MS : undefined;
    return awaitStep<Wire>(stream, { ...connecting, limitMs }, (reached) => {
      if ('response' in call) {
        if (isOurs) void sendPage(call.response);
        else refuse(call.response, 404, 'There is nothing here.');
      } else if (isOurs) {
        sockets.handleUpgrade(call.request, stream, call.afterUpgrade, (socket) =>
          answerByNoise(withPingLimit(socket), connecting.code, reached),
        );
      } else stream.destroy();
    });
  };
}
