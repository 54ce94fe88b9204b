// Simon Tatham's Mines (Debian's sgt-puzzles), where it is installed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Board } from '../src/core/board.ts';

export const PEER = [...(process.env.PATH?.split(delimiter) ?? []), '/usr/games', '/usr/local/games']
  .map((folder) => join(folder, 'sgt-mines'))
  .find(existsSync);

/** CPU time too, less that of starting the program. It picks its own first clicks. */
export function peerMsPerBoard(peer: string, { width, height, mines }: Board, boards: number): number {
  const request = `${width}x${height}n${mines}#1`;
  return (childCpuMs(peer, '--generate', `${boards}`, request) - childCpuMs(peer, '--version')) / boards;
}

/** Node does not tell a child's CPU time, but the last line from the shell's `times` does. */
function childCpuMs(...command: string[]): number {
  const script = '"$@" >/dev/null && times';
  const { status, stdout, stderr } = spawnSync('sh', ['-c', script, 'sh', ...command], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  const userAndSystem = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return userAndSystem.reduce((sum, [, minutes, seconds]) => sum + 60_000 * +minutes + 1000 * +seconds, 0);
}
