import type { Format } from '../core/file-errors.ts';
import type { Layout } from '../core/layout.ts';
import type { PartialPosition } from '../core/partial.ts';
import type { Replay } from '../core/replay.ts';
import type { Recording } from './mouse/recording.ts';
import type { ReadingNote } from './text/notes.ts';
import type { TotalOptions } from './text/rows.ts';

/** What a file holds. */
export type Content = {
  readonly format: Format;
  /** Where a grid starts in its text. */
  readonly line?: number;
  readonly notes?: readonly ReadingNote[];
} & (
  | { readonly kind: 'layout'; readonly layout: Layout }
  /** With the layout, if the file shows every mine. */
  | { readonly kind: 'position'; readonly position: PartialPosition; readonly layout?: Layout }
  /** With every press and release, if the file has them. */
  | { readonly kind: 'replay'; readonly replay: Replay; readonly recording?: Recording }
);

export interface ReadOptions extends TotalOptions {
  /** The encoding of names that are not UTF-8, such as `big5`. By default it is guessed. */
  readonly encoding?: string;
  /** Read a grid of dots alone as a position, rather than as a layout without mines. */
  readonly prefer?: 'position';
}
