import { DemineError } from '../../src/core/errors.ts';
import { printable } from '../../src/core/printable.ts';
import { createRandom } from '../../src/core/random.ts';
import { type Content, readContent, readContents } from '../../src/formats/content.ts';
import { factsOf } from '../../src/formats/facts.ts';
import { writeContent } from '../../src/formats/write.ts';
import { describeError } from '../../src/messages/errors/index.ts';
import { LANGUAGES } from '../../src/messages/language.ts';
import { mutate } from './mutate.ts';

export interface Trial {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Chooses the format to write, and the language. */
  readonly turn: number;
}

const TARGETS = {
  replay: ['demine', 'evf', 'rawvf'],
  layout: ['mbf', 'tatham', 'code', 'text', 'mine'],
  position: ['mine'],
} as const;

/** The same files, seed and index always give the same trial. One in three has no name to go by. */
export function trialAt(files: readonly [string, Uint8Array][], seed: string, index: number): Trial {
  const random = createRandom(seed, index);
  const [name, original] = files[index % files.length];
  return { name: random.below(3) === 0 ? '' : name, bytes: mutate(original, random), turn: random.below(15) };
}

/**
 * Returns `read`, or the code of our own error. Anything else is a fault and throws: another kind of
 * error, a control code in what would be shown, or a file that changes when written and read again.
 */
export function runTrial({ name, bytes, turn }: Trial): string {
  let contents: Content[];
  try {
    contents = [...readContents(bytes, name)];
  } catch (error) {
    if (!(error instanceof DemineError)) throw error;
    checkShown(describeError(error, LANGUAGES[turn % LANGUAGES.length]));
    return error.code;
  }
  for (const content of contents) checkContent(content, turn);
  return 'read';
}

function checkContent(content: Content, turn: number): void {
  const before = factsOf(content);
  checkShown(before.player ?? '');
  const targets = TARGETS[content.kind];
  const format = targets[turn % targets.length];
  let written: Uint8Array;
  try {
    written = writeContent(content, format);
  } catch (error) {
    if (error instanceof DemineError && error.code === 'cannot-hold') return;
    throw error;
  }
  const after = factsOf(readContent(written));
  for (const field of ['width', 'height', 'mines', 'bbbv', 'outcome', 'timeMs', 'player'] as const) {
    // A replay of ours may start its clock late, which no mouse format can say.
    if (field === 'timeMs' && content.format === 'demine') continue;
    // A position whose flags happen to be all its mines is a layout too as a `.mine` file.
    if (field === 'bbbv' && content.kind === 'position') continue;
    if (after[field] !== before[field]) {
      throw new Error(`As ${format}, ${field} turned from ${before[field]} to ${after[field]}`);
    }
  }
}

function checkShown(text: string): void {
  if (printable(text) !== text) throw new Error(`A control code would be shown: ${JSON.stringify(text)}`);
}
