import type { Mode } from '../core/board.ts';
import type { Progress } from '../core/notice.ts';
import { formatGenerated, type GeneratedFormat } from '../formats/text/generated.ts';
import { type GenerateOptions, generate } from '../generator/generate.ts';

/** A run of one seed's boards, from the index `first` up to but not including `end`. */
export interface BoardBatch {
  readonly options: GenerateOptions;
  readonly first: number;
  readonly end: number;
  readonly format: GeneratedFormat;
}

export interface PrintedBatch {
  /** The texts of a seed's batches, joined in order, are the text of all its boards. */
  readonly text: string;
  /** Each mode that a board came out in. */
  readonly modes: Mode[];
}

/** Generates and prints together, so that a worker does both and hands back only text. */
export function printBatch({ options, first, end, format }: BoardBatch, onProgress?: Progress): PrintedBatch {
  const modes = new Set<Mode>();
  let text = '';
  for (let index = first; index < end; index++) {
    const generated = generate({ ...options, index }, (done) =>
      onProgress?.((index - first + done) / (end - first)),
    );
    modes.add(generated.mode);
    if (format === 'text' && index > 0) text += '\n';
    text += formatGenerated(generated, format);
  }
  return { text, modes: [...modes] };
}
