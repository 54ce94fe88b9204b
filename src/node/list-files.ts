import { isUtf8 } from 'node:buffer';
import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { decodeName } from '../formats/names.ts';

export interface FoundFile {
  /** As bytes where the name is not UTF-8, as with an archive from a Chinese Windows unpacked on Linux. */
  readonly path: string | Buffer;
  readonly name: string;
}

const DOT = 0x2e;

/**
 * The path itself or, for a folder, every file under it in order of name, leaving out hidden ones.
 * A folder that cannot be listed comes back as a file, so that reading it reports why.
 */
export function filesAt(path: string): FoundFile[] {
  if (path === '-') return [{ path, name: path }];
  return expandWildcards(path).flatMap((match) => filesUnder(Buffer.from(match), match));
}

/** Windows shells leave `*.avf` for the program to expand. A pattern that matches nothing stays as it is. */
function expandWildcards(path: string): string[] {
  const pattern = basename(path);
  if (!/[*?]/.test(pattern) || existsSync(path)) return [path];
  const source = pattern
    .replace(/[$()+.[\\\]^{|}]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  const shape = new RegExp(`^(?!\\.)${source}$`, 'iu');
  try {
    const names = readdirSync(dirname(path)).filter((name) => shape.test(name));
    return names.length > 0 ? names.sort().map((name) => join(dirname(path), name)) : [path];
  } catch {
    return [path];
  }
}

function filesUnder(path: Buffer, name: string): FoundFile[] {
  let entries: Dirent<Buffer>[];
  try {
    entries = readdirSync(path, { encoding: 'buffer', withFileTypes: true });
  } catch {
    return [found(path, name)];
  }
  const separator = name.endsWith(sep) || name.endsWith('/') ? '' : sep;
  return entries
    .filter((entry) => entry.name[0] !== DOT)
    .sort((one, other) => Buffer.compare(one.name, other.name))
    .flatMap((entry) => {
      const inner = Buffer.concat([path, Buffer.from(separator), entry.name]);
      const innerName = name + separator + (isUtf8(entry.name) ? entry.name : decodeName(entry.name));
      if (entry.isDirectory()) return filesUnder(inner, innerName);
      // A link to a folder could lead in a circle, and a pipe could block for ever.
      return entry.isFile() || isLinkToFile(inner) ? [found(inner, innerName)] : [];
    });
}

function found(path: Buffer, name: string): FoundFile {
  return { path: isUtf8(path) ? name : path, name };
}

function isLinkToFile(path: Buffer): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
