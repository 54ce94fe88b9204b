import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';

const IS_WINDOWS = process.platform === 'win32';
/** The signals that end this process without its `exit` event. Ctrl-C is the caller's to handle. */
const FATAL_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const running = new Set<ChildProcessWithoutNullStreams>();

/** Starts a shell command so that `killTree` can reach all that it starts. It cannot outlive this process. */
export function spawnTree(command: string, env: NodeJS.ProcessEnv): ChildProcessWithoutNullStreams {
  // Detaching makes a process group, but on Windows a console window.
  const child = spawn(command, { shell: true, env, detached: !IS_WINDOWS, windowsHide: true });
  if (running.size === 0) watchForEnd('on');
  running.add(child);
  return child;
}

export function killTree(child: ChildProcessWithoutNullStreams): void {
  if (!running.delete(child)) return;
  if (running.size === 0) watchForEnd('off');
  if (child.pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-child.pid, 'SIGKILL');
    else if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  } catch {
    // The whole group has ended already.
  }
}

function watchForEnd(turn: 'on' | 'off'): void {
  process[turn]('exit', killAll);
  for (const signal of FATAL_SIGNALS) process[turn](signal, dieOf);
}

function killAll(): void {
  for (const child of running) killTree(child);
}

function dieOf(signal: NodeJS.Signals): void {
  killAll();
  process.kill(process.pid, signal);
}
