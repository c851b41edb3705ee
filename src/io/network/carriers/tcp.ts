import { once } from 'node:events';
import net from 'node:net';
import { fail, ok } from '../../../game/result.js';
import type { Address, Route } from '../../../session/record.js';
import type { Connecting } from '../timing.js';
import { awaitStep, failureCode, type Attempt } from './carrier.js';

export function dialTcp({ host, port }: Address, connecting: Connecting): Attempt<net.Socket> {
  const socket = net.connect({ host, port, noDelay: true });
  return awaitStep(socket, connecting, (reached) => socket.once('connect', () => reached(socket)));
}

/** With `orAnyPort`, any free port will do if the route's cannot be had. */
export async function listenTcp(route: Route, orAnyPort: boolean): Attempt<net.Server> {
  // A caller that cannot be accepted must not end the game.
  const server = net.createServer({ noDelay: true }).on('error', () => {});
  try {
    await once(server.listen({ host: route.address ?? undefined, port: route.port }), 'listening');
    return ok(server);
  } catch (error) {
    return orAnyPort ? listenTcp({ ...route, port: 0 }, false) : fail(failureCode(error));
  }
}

export function boundAddress(server: net.Server): Address {
  const { address, port } = server.address() as net.AddressInfo;
  return { host: address, port };
}
