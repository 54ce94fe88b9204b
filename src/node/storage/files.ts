// File calls that hold up to crashes, full disks and Windows. They are synchronous, so that a save is
// done before the next key or signal is handled.
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { randomText } from '../host.ts';
import { reasonOf } from '../read-input.ts';

const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const BUSY_WAITS_MS = [5, 10, 20, 40, 80, 160, 320];

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The result of `work`, or `undefined` if its file or folder is not there. */
export function ifPresent<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(reasonOf(error))) return undefined;
    throw error;
  }
}

/** Windows refuses to rename or remove a file while another program, often a virus scanner, has it open. */
export async function patiently(work: () => void): Promise<void> {
  for (const wait of process.platform === 'win32' ? BUSY_WAITS_MS : []) {
    try {
      return work();
    } catch (error) {
      if (!BUSY.includes(reasonOf(error))) throw error;
      await sleep(wait);
    }
  }
  work();
}

/** Opens a new file, making its folder if need be. */
export function createFile(path: string, mode?: number): number {
  const open = (): number => fs.openSync(path, 'wx', mode);
  const file = ifPresent(open);
  if (file !== undefined) return file;
  fs.mkdirSync(dirname(path), { recursive: true });
  return open();
}

/** Writes a file beside its place, waits for the disk, and renames it. A link is followed, not replaced. */
export async function replaceFile(
  path: string,
  pieces: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  const old = ifPresent(() => fs.statSync(path, { throwIfNoEntry: false }));
  const target = old ? (ifPresent(() => fs.realpathSync(path)) ?? path) : path;
  const draft = `${target}.${randomText()}.tmp`;
  const file = createFile(draft, old?.mode);
  try {
    try {
      // Unlike `writeSync`, this fails on a full disk rather than write a part.
      for await (const piece of pieces) fs.writeFileSync(file, piece);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    await patiently(() => fs.renameSync(draft, target));
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** Gives `false` if there is no such file. */
export function appendToFile(path: string, text: string): boolean {
  const file = ifPresent(() => fs.openSync(path, fs.constants.O_WRONLY | fs.constants.O_APPEND));
  if (file === undefined) return false;
  try {
    fs.writeFileSync(file, text);
    return true;
  } finally {
    fs.closeSync(file);
  }
}
