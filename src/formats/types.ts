import type { Format } from '../core/file-errors.ts';
import type { Layout } from '../core/layout.ts';
import type { Position } from '../core/position.ts';
import type { Replay } from '../core/replay.ts';
import type { Recording } from './mouse/recording.ts';

/** What a file holds. */
export type Content = { readonly format: Format } & (
  | { readonly kind: 'layout'; readonly layout: Layout }
  /** With the layout, if the file shows every mine. */
  | { readonly kind: 'position'; readonly position: Position; readonly layout?: Layout }
  /** With every press and release, if the file has them. */
  | { readonly kind: 'replay'; readonly replay: Replay; readonly recording?: Recording }
);

export interface ReadOptions {
  /** The encoding of names that are not UTF-8, such as `big5`. By default it is guessed. */
  readonly encoding?: string;
  /** The mine total of a position. It overrides the file's own. */
  readonly mines?: number;
  /** Read a grid of dots alone as a position, rather than as a layout without mines. */
  readonly prefer?: 'position';
}
