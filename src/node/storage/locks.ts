// Locks that end with their process. Whoever wants one makes an empty file named after the lock and
// itself, then looks for rivals' files. No two processes share a name, so a dead one's file can be
// removed by anyone at any time, without the race that taking over a single lock file has.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import type { Unlock } from '../../play/storage/store.ts';
import { reasonOf } from '../failures.ts';
import { ifPresent, inFolderOf, removeQuietly, sleep } from '../files.ts';
import { randomText } from '../host.ts';

const MOST_WAIT_MS = 2000;
const UNKNOWN_BIRTH = 'x';

interface Bid {
  readonly path: string;
  readonly key: string;
  readonly pid: number;
  readonly birth: string;
}

export async function takeLock(folder: string, key: string, wait: boolean): Promise<Unlock | undefined> {
  const name = [key, process.pid, birthOf(process.pid) ?? UNKNOWN_BIRTH, randomText()].join('.');
  const path = join(folder, name);
  const withdraw = (): void => removeQuietly(path);
  for (const deadline = performance.now() + MOST_WAIT_MS; performance.now() < deadline; ) {
    if (!isLockHeld(folder, key)) {
      await inFolderOf(path, () => writeFileSync(path, '', { flag: 'wx' }));
      if (!sweep(folder).some((bid) => bid.key === key && bid.path !== path)) return async () => withdraw();
      // Two bids met. Both step back, for different times.
      withdraw();
    } else if (!wait) break;
    await sleep(1 + Math.random() * 15);
  }
  return undefined;
}

export function isLockHeld(folder: string, key: string): boolean {
  return bidsIn(folder).some((bid) => bid.key === key && isAlive(bid));
}

/** Removes the bids of dead processes, and gives the rest. */
function sweep(folder: string): Bid[] {
  const bids = bidsIn(folder);
  const live = bids.filter(isAlive);
  for (const bid of bids) if (!live.includes(bid)) removeQuietly(bid.path);
  return live;
}

function bidsIn(folder: string): Bid[] {
  return (ifPresent(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const match = /^(\w+)\.([1-9]\d{0,8})\.([\w-]+)\.\w+$/.exec(name);
    return match ? [{ path: join(folder, name), key: match[1], pid: Number(match[2]), birth: match[3] }] : [];
  });
}

/** Process ids are reused, so a running process with this one is not enough. */
function isAlive({ path, pid, birth }: Bid): boolean {
  if (birth !== UNKNOWN_BIRTH) return birthOf(pid) === birth;
  const madeAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (madeAt < Date.now() - uptime() * 1000) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return reasonOf(error) === 'EPERM';
  }
}

/** On Linux, the boot and the clock tick at which a live process started. */
function birthOf(pid: number): string | undefined {
  if (process.platform !== 'linux') return undefined;
  try {
    const status = readFileSync(`/proc/${pid}/stat`, 'latin1');
    // The fields after the program's name are the third on: the state, and as the 22nd the start.
    const fields = status.slice(status.lastIndexOf(')') + 2).split(' ');
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').slice(0, 8);
    return fields[0] === 'Z' ? undefined : `${boot}-${fields[19]}`;
  } catch {
    return undefined;
  }
}
