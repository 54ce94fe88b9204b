// What a typed line means.
import { foldTyping } from '../../formats/text/decode.ts';

const CELL_VERBS = ['open', 'flag', 'chord', 'view', 'look'] as const;
const WORDS = [
  'hint',
  'odds',
  'auto',
  'undo',
  'redo',
  'new',
  'retry',
  'pause',
  'code',
  'status',
  'menu',
  'help',
  'quit',
] as const;

export type CellVerb = (typeof CELL_VERBS)[number];
export type Word = (typeof WORDS)[number];

export type Typed =
  | { readonly kind: 'blank' }
  | { readonly kind: 'word'; readonly word: Word }
  /** Without a column, that is still to be asked for. `bare` means that no verb was typed. */
  | {
      readonly kind: 'cell';
      readonly verb: CellVerb;
      readonly bare: boolean;
      readonly row: number;
      readonly column?: number;
    }
  | { readonly kind: 'row'; readonly row: number }
  /** A verb with too few or too many numbers. */
  | { readonly kind: 'incomplete'; readonly verb: CellVerb | 'row' }
  | { readonly kind: 'unknown'; readonly text: string };

const SHORT_FORMS = new Map<string, CellVerb | Word>([
  ['', 'open'],
  ['o', 'open'],
  ['f', 'flag'],
  ['c', 'chord'],
  ['u', 'undo'],
  ['h', 'help'],
  ['?', 'help'],
  ['q', 'quit'],
  ['exit', 'quit'],
]);

const LONGEST_LINE = 1000;
const PUNCTUATION = /[\s,;()[\]"']+/g;
/** A word before or after the numbers, with or without a space between. */
const SHAPE = /^([a-z?]*)((?: ?[-+]?\d+\b)*) ?([a-z]*)$/;

export function readTyped(line: string): Typed {
  const text = tidy(line);
  if (line.trim() === '') return { kind: 'blank' };
  const [, before, digits, after] = SHAPE.exec(text) ?? [];
  if (text === '' || digits === undefined || (before && after)) return { kind: 'unknown', text: line.trim() };
  const name = SHORT_FORMS.get(before + after) ?? before + after;
  const numbers = (digits.match(/[-+]?\d+/g) ?? []).map(Number);
  const [row, column] = numbers;
  const word = WORDS.find((candidate) => candidate === name);
  if (word && numbers.length === 0) return { kind: 'word', word };
  if (name === 'row') return numbers.length === 1 ? { kind: 'row', row } : { kind: 'incomplete', verb: name };
  const verb = CELL_VERBS.find((candidate) => candidate === name);
  // `3-5` is more likely a slip than row 3, column minus 5.
  if (!verb || /\d[-+]/.test(digits)) return { kind: 'unknown', text: line.trim() };
  if (numbers.length === 0 || numbers.length > 2) return { kind: 'incomplete', verb };
  return { kind: 'cell', verb, bare: before + after === '', row, column };
}

/** The number on a line that holds nothing else. */
export function loneNumber(typed: Typed): number | undefined {
  return typed.kind === 'cell' && typed.bare && typed.column === undefined ? typed.row : undefined;
}

function tidy(line: string): string {
  if (line.length > LONGEST_LINE) return '';
  return foldTyping(line).toLowerCase().replace(PUNCTUATION, ' ').trim();
}
