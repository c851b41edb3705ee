import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';

/** A shell command, with every process that it starts. */
export interface ProcessGroup {
  readonly child: ChildProcessWithoutNullStreams;
  /** Ends them all. It may be called again. */
  readonly kill: () => Promise<void>;
}

// The guard waits for its input to end, as it does however this program ends, even by SIGKILL.
const GUARD = 'read line; kill -s KILL -- "-$0"';

// The command waits for a line that says its guard is there, or a kill in between would miss it.
const ONCE_GUARDED = 'read line && exec /bin/sh -c "$0"';

export function startGroup(command: string): ProcessGroup {
  const hasGroups = process.platform !== 'win32';
  const child = hasGroups
    ? spawn('/bin/sh', ['-c', ONCE_GUARDED, command], { detached: true })
    : spawn(command, { shell: true, windowsHide: true });
  const { pid } = child;
  if (pid === undefined) return { child, kill: () => Promise.resolve() };
  const exited = once(child, 'exit');
  const killAll = hasGroups ? guardOf(pid) : () => killTree(child);
  if (hasGroups) child.stdin.write('\n');
  let killed: Promise<void> | undefined;
  const kill = (): Promise<void> => (killed ??= Promise.all([killAll(), exited]).then(() => {}));
  // At once, before the system can give its number to another process.
  void exited.then(kill);
  return { child, kill };
}

function guardOf(group: number): () => Promise<unknown> {
  const guard = spawn('/bin/sh', ['-c', GUARD, String(group)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const done = once(guard, 'exit');
  return () => {
    guard.stdin.destroy();
    return done;
  };
}

/** On Windows, Node itself ends a child that outlives it. */
async function killTree({ pid, exitCode }: ChildProcessWithoutNullStreams): Promise<void> {
  if (exitCode !== null) return;
  await once(spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true }), 'exit');
}
