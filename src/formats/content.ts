// The one door to every file format: bytes in, and a layout, a position or a replay out.
import { DemineError } from '../core/errors.ts';
import type { ContentKind } from '../core/file-errors.ts';
import { Game } from '../core/game.ts';
import type { Layout } from '../core/layout.ts';
import type { PartialPosition } from '../core/partial.ts';
import { applyEvent, type Replay } from '../core/replay.ts';
import { checkEncoding } from './names.ts';
import { isPicture } from './picture.ts';
import { candidatesFor } from './recognise.ts';
import { checkFileSize } from './text/decode.ts';
import type { Content, ReadOptions } from './types.ts';

export type { Content, ReadOptions };

/**
 * Reads a file in any format, or the first entry of one that holds several, with a note that says so.
 * The format is told from the bytes; the name's extension only breaks ties.
 */
export function readContent(bytes: Uint8Array, name = '', options: ReadOptions = {}): Content {
  const contents = readContents(bytes, name, options);
  const first: Content = contents.next().value;
  return hasMore(contents) ? { ...first, notes: [...(first.notes ?? []), { code: 'only-first' }] } : first;
}

/** A damaged entry counts as one. */
function hasMore(contents: Iterator<Content>): boolean {
  try {
    return !contents.next().done;
  } catch (error) {
    if (error instanceof DemineError) return true;
    throw error;
  }
}

/** Every entry of a file, of which there is at least one: bundles, JSON lines and texts can hold more. */
export function* readContents(bytes: Uint8Array, name = '', options: ReadOptions = {}): Generator<Content> {
  checkFileSize(bytes.length);
  checkEncoding(options.encoding);
  if (bytes.length === 0) throw new DemineError('empty-file', {});
  if (isPicture(bytes)) throw new DemineError('is-a-picture', {});
  let firstFailure: DemineError | undefined;
  let recognised = false;
  for (const read of candidatesFor(bytes, name)) {
    try {
      for (const content of read(options)) {
        recognised = true;
        yield content;
      }
      return;
    } catch (error) {
      if (recognised || !(error instanceof DemineError)) throw error;
      firstFailure ??= error;
    }
  }
  throw firstFailure ?? new DemineError('unknown-format', {});
}

/** Where the mines are. A position has a layout only if its file showed them all. */
export function layoutOf(content: Content): Layout {
  const layout = content.kind === 'replay' ? content.replay.layout : content.layout;
  if (!layout) throw wrongKind(content, 'layout');
  return layout;
}

/** What a player sees: of a layout, its opened start; of a replay, the board before the move that ended it. */
export function positionOf(content: Content): PartialPosition {
  if (content.kind === 'position') return content.position;
  const game = gameOf(content);
  if (game.status !== 'playing') game.undo();
  if (content.kind === 'layout' && game.opened === 0) throw wrongKind(content, 'position');
  return game.position;
}

export function replayOf(content: Content): Replay {
  if (content.kind !== 'replay') throw wrongKind(content, 'replay');
  return content.replay;
}

/** The game as the file leaves it. */
export function gameOf(content: Exclude<Content, { kind: 'position' }>): Game {
  const layout = layoutOf(content);
  const game = new Game(layout);
  if (content.kind === 'replay') for (const event of content.replay.events) applyEvent(game, event);
  else if (layout.start !== undefined) game.start(layout.start);
  return game;
}

function wrongKind({ format, kind }: Content, wanted: ContentKind): DemineError {
  return new DemineError('wrong-kind', { format, kind, wanted });
}
