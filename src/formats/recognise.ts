import { checkBoard } from '../core/board.ts';
import type { Format } from '../core/file-errors.ts';
import { isText } from './bytes/ascii.ts';
import { ByteReader } from './bytes/reader.ts';
import { looksLikeAvf, readAvf } from './foreign/avf.ts';
import { looksLikeEvf, looksLikeEvfs, readEvf, readEvfs } from './foreign/evf.ts';
import { bytesOfHex, looksLikeMbf, readMbf } from './foreign/mbf.ts';
import { looksLikeMine, readMine } from './foreign/mine.ts';
import { hasMvfBanner, looksLikeOldMvf, readMvf } from './foreign/mvf.ts';
import { looksLikeRawvf, readRawvf } from './foreign/rawvf.ts';
import { looksLikeRmv, readRmv } from './foreign/rmv.ts';
import { looksLikeTatham, readTatham } from './foreign/tatham.ts';
import { replayOfRecording } from './mouse/playback.ts';
import type { Recording } from './mouse/recording.ts';
import { isOwnJson, readOwnForm, startsAsGrid } from './own-forms.ts';
import { decodeText, markedEncoding } from './text/decode.ts';
import type { Content, ReadOptions } from './types.ts';

interface File {
  readonly bytes: Uint8Array;
  /** The same, without a byte order mark and turned to UTF-8 if it was UTF-16. */
  readonly text: Uint8Array;
}

interface Reader {
  readonly format: Format;
  /** A mark that no other format has. */
  readonly isCertain?: (file: File) => boolean;
  /** A header that makes sense, which another format's bytes might do by chance. */
  readonly isPlausible?: (file: File) => boolean;
  readonly read: (file: File, options: ReadOptions) => Iterable<Content>;
}

const READERS: readonly Reader[] = [
  {
    format: 'rmv',
    isCertain: ({ bytes }) => looksLikeRmv(bytes),
    read: ({ bytes }, options) => played('rmv', [readRmv(bytes, options)]),
  },
  {
    format: 'demine',
    isCertain: ({ text }) => isOwnJson(text),
    read: ({ bytes }, options) => readOwnForm(bytes, options),
  },
  {
    format: 'mine',
    isCertain: ({ text }) => looksLikeMine(text) && !startsAsGrid(text),
    read: ({ text }, { mines }) => {
      const { position, layout } = readMine(text);
      const board = mines === null ? { mines } : checkBoard({ ...position, mines: mines ?? position.mines });
      return [{ kind: 'position', format: 'mine', position: { ...position, ...board }, layout }];
    },
  },
  {
    format: 'tatham',
    isCertain: ({ text }) => looksLikeTatham(text) && !startsAsGrid(text),
    read: ({ text }) => [{ kind: 'layout', format: 'tatham', layout: readTatham(text) }],
  },
  {
    format: 'rawvf',
    isCertain: ({ text }) => looksLikeRawvf(text),
    read: ({ text }, options) => played('rawvf', [readRawvf(text, options)]),
  },
  ...(['mbf', 'abf'] as const).map(
    (format): Reader => ({
      format,
      isPlausible: ({ bytes, text }) => looksLikeMbf(bytesOfHex(text) ?? bytes),
      read: ({ bytes, text }) => [
        { kind: 'layout', format, layout: readMbf(bytesOfHex(text) ?? bytes, format) },
      ],
    }),
  ),
  {
    format: 'avf',
    isPlausible: ({ bytes }) => looksLikeAvf(bytes),
    read: ({ bytes }, options) => played('avf', [readAvf(bytes, options)]),
  },
  {
    format: 'evfs',
    isPlausible: ({ bytes }) => looksLikeEvfs(bytes),
    read: ({ bytes }, options) => played('evfs', readEvfs(bytes, options)),
  },
  {
    format: 'evf',
    isPlausible: ({ bytes }) => looksLikeEvf(bytes),
    read: ({ bytes }, options) => played('evf', [readEvf(new ByteReader('evf', bytes), options)]),
  },
  {
    format: 'mvf',
    isCertain: ({ bytes }) => hasMvfBanner(bytes),
    isPlausible: ({ bytes }) => looksLikeOldMvf(bytes),
    read: ({ bytes }, options) => played('mvf', [readMvf(bytes, options)]),
  },
];

/** The ways in which a file might be read, the likeliest first. If all fail, the first says why. */
export function candidatesFor(
  bytes: Uint8Array,
  name: string,
): ((options: ReadOptions) => Iterable<Content>)[] {
  const file = { bytes, text: textOf(bytes) };
  const bound = (reader: Reader) => (options: ReadOptions) => reader.read(file, options);
  const certain = READERS.filter((reader) => reader.isCertain?.(file));
  if (certain.length > 0) return certain.map(bound);
  const named = READERS.filter(({ format }) => format === extensionOf(name));
  const plausible = READERS.filter((reader) => reader.isPlausible?.(file));
  // The extension's format goes first even if it is not plausible, so that it is the one that a fault names.
  const foreign = [...new Set([...named, ...plausible])].map(bound);
  return isText(file.text.subarray(0, 1024))
    ? [...foreign, (options) => readOwnForm(bytes, options)]
    : foreign;
}

/** In lower case and without its dot; empty if there is none. */
export function extensionOf(name: string): string {
  return /\.([^./\\]*)$/.exec(name)?.[1].toLowerCase() ?? '';
}

function* played(format: Format, recordings: Iterable<Recording>): Generator<Content> {
  for (const recording of recordings) {
    const replay = replayOfRecording(recording);
    yield {
      kind: 'replay',
      format,
      replay,
      recording,
      ...(replay.stopsEarly && { notes: [{ code: 'stops-early' }] }),
    };
  }
}

function textOf(bytes: Uint8Array): Uint8Array {
  return markedEncoding(bytes) ? new TextEncoder().encode(decodeText(bytes, 'typed')) : bytes;
}
