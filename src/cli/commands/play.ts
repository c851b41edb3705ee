import type { Command } from 'commander';
import { ok, type Result } from '../../game/result.js';
import type { Library, Opened } from '../../library/library.js';
import { parseAddress, parseHost, parseInvitation, parsePort } from '../../parse/invitation.js';
import { parseName } from '../../parse/names.js';
import type { GlobalFlags } from '../environment.js';
import { orFail, UsageError } from '../errors.js';
import { openLibrary, runFrontEnd } from '../front-end.js';
import { addGameOptions, setupFrom, type GameFlags } from '../game-options.js';

function given<T>(
  text: string | undefined,
  parse: (text: string) => Result<T, string>,
): T | undefined {
  return text === undefined ? undefined : orFail(parse(text), UsageError);
}

/** The commands that open a game. */
export function addPlayCommands(program: Command): void {
  const play = async (open: (library: Library) => Opened): Promise<void> => {
    const flags = program.opts<GlobalFlags>();
    const library = openLibrary(flags);
    await runFrontEnd(flags, library, { screen: 'game', match: orFail(await open(library)) });
  };

  addGameOptions(program.command('new').description('start a new game')).action(
    (flags: GameFlags) => {
      const setup = setupFrom(flags, flags.vs ?? 'human');
      return play((library) => ok(library.start(setup)));
    },
  );

  program
    .command('resume [id]')
    .description('carry on with the game played last, or with that one')
    .option('--address <ADDRESS:PORT>', 'in a network game, where the host is now')
    .action((id: string | undefined, flags: { address?: string }) => {
      const address = given(flags.address, parseAddress);
      return play((library) =>
        id === undefined ? library.openLatest(address) : library.open(id, { address }),
      );
    });

  const host = program
    .command('host')
    .description('wait for a friend to join over the network')
    .option('--listen <address>', 'the address to listen on (default: all)')
    .option('--port <N>', 'the port to listen on');
  // They are accepted as for any game, but a hosted one has no computer and no seed.
  for (const option of addGameOptions(host).options) {
    option.hideHelp(['vs', 'seed'].includes(option.name()));
  }
  host.action((flags: GameFlags & { listen?: string; port?: string }) => {
    if (flags.vs && flags.vs !== 'human') {
      throw new UsageError('A hosted game is against a friend: leave out --vs.');
    }
    const setup = setupFrom(flags, 'remote');
    const options = { listen: given(flags.listen, parseHost), port: given(flags.port, parsePort) };
    return play((library) => library.host(setup, options));
  });

  program
    .command('join <invitation...>')
    .description("join a friend's game, by their ADDRESS:PORT CODE")
    .option('--name <name>', 'your name')
    .action((words: string[], flags: { name?: string }) => {
      const { address, code } = orFail(parseInvitation(`join ${words.join(' ')}`), UsageError);
      if (!address) throw new UsageError("Give both parts of the host's line: ADDRESS:PORT CODE.");
      const name = given(flags.name, parseName);
      return play((library) => library.join({ address, code, name }));
    });
}
