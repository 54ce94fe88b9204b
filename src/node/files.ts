// File calls that hold up to crashes, full disks and Windows. They are synchronous, so that a save is
// done before the next key or signal is handled.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { reasonOf } from './failures.ts';
import { randomText } from './host.ts';

export type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const DRAFT_NAME = /^\.demine-\w+\.tmp$/;
/** No write takes this long, so an older draft was left by a crash. */
const STALE_DRAFT_MS = 24 * 60 * 60 * 1000;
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

/** Runs `create` and, if that fails for want of the file's folder, makes the folder and runs it again. */
export async function inFolderOf(path: string, create: () => void | Promise<void>): Promise<void> {
  try {
    await create();
  } catch (error) {
    if (reasonOf(error) !== 'ENOENT') throw error;
    makeFolder(dirname(path));
    await create();
  }
}

/** Node's recursive `mkdir` never returns where a folder exists but takes no children, as `/proc` or a deleted one. */
function makeFolder(folder: string): void {
  const parent = dirname(folder);
  if (parent !== folder && !fs.existsSync(parent)) makeFolder(parent);
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    if (reasonOf(error) !== 'EEXIST') throw error;
  }
}

/** Writes a file beside its place, waits for the disk, and renames it. A link is followed, not replaced. */
export async function replaceFile(path: string, pieces: Pieces): Promise<void> {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const target = old ? (ifPresent(() => fs.realpathSync(path)) ?? path) : path;
  const draft = join(dirname(target), `.demine-${randomText()}.tmp`);
  const file = fs.openSync(draft, 'wx', old?.mode);
  try {
    await fill(file, pieces, fs.fsyncSync);
    await patiently(() => fs.renameSync(draft, target));
  } catch (error) {
    removeQuietly(draft);
    throw error;
  }
}

/** The names in a folder, if it is there. Drafts that a crash left in it are removed on the way. */
export function listFolder(folder: string): string[] {
  const names = ifPresent(() => fs.readdirSync(folder)) ?? [];
  for (const name of names) {
    if (!DRAFT_NAME.test(name)) continue;
    const draft = join(folder, name);
    const writtenAt = fs.statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (writtenAt < Date.now() - STALE_DRAFT_MS) removeQuietly(draft);
  }
  return names;
}

/** Reads one name at most. */
export function isEmptyFolder(folder: string): boolean {
  const opened = ifPresent(() => fs.opendirSync(folder));
  try {
    return !opened?.readSync();
  } finally {
    opened?.closeSync();
  }
}

/** For a file that does no harm if it has to stay. */
export function removeQuietly(path: string): void {
  try {
    fs.rmSync(path, { force: true });
  } catch {}
}

/** Writes to an open file and closes it. */
export async function fill(
  file: number,
  pieces: Pieces,
  beforeClosing?: (file: number) => void,
): Promise<void> {
  try {
    // On a full disk this fails, where `writeSync` (and so write-file-atomic) writes a part and reports success.
    for await (const piece of pieces) fs.writeFileSync(file, piece);
    beforeClosing?.(file);
  } finally {
    fs.closeSync(file);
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
