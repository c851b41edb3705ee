import type { Command } from 'commander';
import { fail, ok, type Result } from '../../game/result.js';
import { typedWords } from '../../game/typed.js';
import type { GameLibrary } from '../../session/game-library.js';
import type { Match } from '../../session/match/match.js';
import type { Joined } from '../../session/network.js';
import type { GameSetup } from '../../session/record.js';
import {
  parseAddress,
  parseHost,
  parseInvitation,
  parsePort,
  parseRelay,
} from '../../text/invitation.js';
import { parseName } from '../../text/names.js';
import { JOINING_BY_RELAY, joiningNotes, offerRelayToGuest } from '../../text/network.js';
import { parseHostUrl } from '../../text/page-address.js';
import { joinOptions, relaySetting } from '../../ui/forms/network.js';
import { isPlain, type GlobalFlags } from '../environment.js';
import { orFail, UsageError } from '../errors.js';
import { playGame } from '../front-end.js';
import { addGameOptions, setupFrom, type GameFlags } from '../game-options.js';

const RELAY_FLAG = '--relay <HOST:PORT>';
const LINK_FLAG = '--link <URL>';

interface HostFlags extends GameFlags {
  readonly online?: boolean;
  readonly relay?: string;
  readonly listen?: string;
  readonly port?: string;
  readonly link?: string;
}

function given<T>(
  text: string | undefined,
  parse: (text: string) => Result<T, string>,
): T | undefined {
  return text === undefined ? undefined : orFail(parse(text), UsageError);
}

/** One key where the full screen would follow, and a word in plain mode. */
async function saysYesToRelay(plain: boolean): Promise<boolean> {
  const { stdin } = process;
  // Before the question shows, or a quick key would wait for Enter.
  stdin.setRawMode(!plain);
  console.log(offerRelayToGuest(plain ? 'Type relay' : 'Press r'));
  console.log(plain ? 'Anything else gives up.' : 'Any other key gives up.');
  const typed = await new Promise((resolve) => stdin.once('data', resolve).once('end', resolve));
  stdin.setRawMode(false).pause();
  return /^(relay|r|7)$/.test(typedWords(String(typed)));
}

/** Joining comes before either front end. A script is never asked: it has `--relay public`. */
async function offerRelay(joined: Joined, flags: GlobalFlags): Promise<Result<Match, string>> {
  if (joined.ok || !joined.retryByRelay || !process.stdin.isTTY || !process.stdout.isTTY) {
    return joined;
  }
  console.log(joined.error);
  if (!(await saysYesToRelay(isPlain(flags)))) return fail('The game was not joined.');
  console.log(JOINING_BY_RELAY.join('\n'));
  return joined.retryByRelay();
}

/** The commands that open a game. */
export function addPlayCommands(program: Command): void {
  const play = (open: Parameters<typeof playGame>[1]): Promise<void> =>
    playGame(program.opts(), open);

  addGameOptions(program.command('new').description('start a new game')).action(
    (flags: GameFlags) =>
      play((games, saves) =>
        ok(games.start(setupFrom(flags, flags.vs ?? 'human', games.settings.current()), saves)),
      ),
  );

  program
    .command('resume [id]')
    .description('carry on with the game played last, or with that one')
    .option('--address <ADDRESS:PORT>', 'in a network game, where the host is now')
    .option(LINK_FLAG, 'in a game through a tunnel, its address now')
    .option(RELAY_FLAG, 'in an online game, the relay from now on: an address, public or none')
    .action(
      (id: string | undefined, flags: { address?: string; link?: string; relay?: string }) => {
        const options = {
          address: given(flags.address, parseAddress),
          url: given(flags.link, parseHostUrl),
          relay: given(flags.relay, parseRelay),
        };
        return play((games, saves) => {
          if (id !== undefined) return games.open(id, saves, options);
          // One that no longer says when it was played could be the game that is wanted.
          for (const save of saves.slice(1)) {
            if ('damage' in save && !save.playOrder) console.error(`Passed over: ${save.damage}`);
          }
          return games.openLatest(saves, options);
        });
      },
    );

  const host = program
    .command('host')
    .description('wait for a friend to join, from a terminal or a phone')
    .option('--online', 'be found by a code alone, from anywhere')
    .option(RELAY_FLAG, 'with --online, a transit relay to try as well: an address, public or none')
    .option('--listen <address>', 'the address to listen on (default: all)')
    .option('--port <N>', 'the port to listen on')
    .option(
      LINK_FLAG,
      'the address of a tunnel or proxy to that port, for the link and the QR code',
    );
  // They are accepted as for any game, but a hosted one has no computer and no seed.
  for (const option of addGameOptions(host).options) {
    option.hideHelp(['vs', 'seed'].includes(option.name()));
  }
  host.action((flags: HostFlags) => {
    if (flags.vs && flags.vs !== 'human') {
      throw new UsageError('A hosted game is against a friend: leave out --vs.');
    }
    const setup = ({ settings }: GameLibrary): GameSetup =>
      setupFrom(flags, 'remote', settings.current());
    const options = {
      listen: given(flags.listen, parseHost),
      port: given(flags.port, parsePort),
      url: given(flags.link, parseHostUrl),
    };
    const relay = given(flags.relay, parseRelay);
    if (!flags.online) {
      if (relay !== undefined) throw new UsageError('A relay is for online play: add --online.');
      return play((games) => games.host(setup(games), options));
    }
    if (flags.listen !== undefined || flags.port !== undefined) {
      throw new UsageError('An online game is found by its code: leave out --listen and --port.');
    }
    if (options.url) throw new UsageError('An online game serves no page: leave out --link.');
    return play((games) => {
      const online = {
        relay: relay === undefined ? orFail(relaySetting(games.settings)) : relay,
      };
      return games.host(setup(games), { online });
    });
  });

  program
    .command('join <invitation...>')
    .description("join a friend's game, by their CODE, ADDRESS:PORT CODE or link")
    .option('--name <name>', 'your name')
    .option(RELAY_FLAG, "with a code alone, the host's relay: an address, public or none")
    .action((words: string[], flags: { name?: string; relay?: string }) => {
      const pasted = orFail(parseInvitation(`join ${words.join(' ')}`), UsageError);
      const relay = flags.relay === undefined ? pasted.relay : given(flags.relay, parseRelay);
      if ((pasted.address || pasted.url) && relay) {
        throw new UsageError('A game with an address needs no relay: leave out --relay.');
      }
      const typed = given(flags.name, parseName);
      return play(async (games) => {
        const name = typed ?? (games.settings.current().name || undefined);
        const options = orFail(joinOptions(games.settings, { ...pasted, relay }));
        for (const note of joiningNotes(options)) console.log(note);
        return offerRelay(await games.network.join({ ...options, name }), program.opts());
      });
    });
}
