import type { Format } from '../core/file-errors.ts';
import type { Layout } from '../core/layout.ts';
import type { PartialPosition } from '../core/partial.ts';
import { isOpen } from '../core/position.ts';
import { gameOf, layoutOf, replayOf } from './content.ts';
import { checkLimits, formatReplay } from './demine-replay.ts';
import { checkFileFits } from './faults.ts';
import { writeEvf } from './foreign/evf-writer.ts';
import { writeMbf } from './foreign/mbf.ts';
import { writeMine } from './foreign/mine.ts';
import { writeRawvf } from './foreign/rawvf-writer.ts';
import { writeTatham } from './foreign/tatham.ts';
import { recordingOfReplay } from './mouse/export.ts';
import type { Recording } from './mouse/recording.ts';
import { extensionOf } from './recognise.ts';
import { formatLayout, formatPosition } from './text/board-text.ts';
import { toRecord } from './text/record.ts';
import { wholePosition } from './text/rows.ts';
import { formatShareCode } from './text/share-code.ts';
import type { Content } from './types.ts';

const WRITERS = {
  demine: (content) => formatReplay(checkLimits(replayOf(content))),
  evf: (content) => writeEvf(recordingOf(content)),
  rawvf: (content) => writeRawvf(recordingOf(content)),
  mbf: (content) => writeMbf(layoutOf(content), 'mbf'),
  abf: (content) => writeMbf(layoutOf(content), 'abf'),
  mine: (content) =>
    content.kind === 'position'
      ? writeMine(wholePosition(content.position), content.layout)
      : writeMine(gameOf(content).position, layoutOf(content)),
  tatham: (content) => writeTatham(layoutOf(content)),
  text: (content) => {
    const board = boardOf(content);
    return 'cells' in board ? formatPosition(board) : formatLayout(board);
  },
  json: (content) => `${JSON.stringify(toRecord(boardOf(content)))}\n`,
  code: (content) => `${formatShareCode(layoutOf(content))}\n`,
} satisfies Partial<Record<Format, (content: Content) => string | Uint8Array>>;

export type WritableFormat = keyof typeof WRITERS;

export const WRITABLE_FORMATS = Object.keys(WRITERS) as WritableFormat[];

/** The bytes of a file. A replay written as a board gives its layout; what a format cannot hold is refused. */
export function writeContent(content: Content, format: WritableFormat): Uint8Array {
  const written = WRITERS[format](content);
  const bytes = typeof written === 'string' ? new TextEncoder().encode(written) : written;
  checkFileFits(format, bytes.length);
  return bytes;
}

/** The format that a file name's extension asks for. */
export function formatOfName(name: string): WritableFormat | undefined {
  const extension = extensionOf(name);
  return extension === 'txt' ? 'text' : WRITABLE_FORMATS.find((format) => format === extension);
}

function recordingOf(content: Content): Recording {
  return (content.kind === 'replay' && content.recording) || recordingOfReplay(replayOf(content));
}

/** A file that is both is taken as a layout if play has not gone beyond the start, so that nothing is lost. */
function boardOf(content: Content): Layout | PartialPosition {
  if (content.kind !== 'position') return layoutOf(content);
  const { layout, position } = content;
  return layout && (layout.start !== undefined || !position.cells.some(isOpen)) ? layout : position;
}
