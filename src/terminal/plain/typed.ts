// What a typed line means.
import { foldTyping } from '../../formats/text/decode.ts';
import type { PlainCommand } from '../../messages/plain/en.ts';
import { plainText } from '../../messages/plain/index.ts';

const CELL_VERBS = ['open', 'flag', 'chord', 'view', 'look'] as const;

export type CellVerb = (typeof CELL_VERBS)[number];
export type Word = Exclude<PlainCommand, CellVerb | 'row'>;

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

/** Every language's names work, whichever the game speaks. */
const COMMANDS = new Map<string, PlainCommand>([
  ['', 'open'],
  ...Object.values(plainText).flatMap(({ commands }) =>
    Object.entries(commands).flatMap(([command, names]) =>
      names.map((name) => [name, command as PlainCommand] as const),
    ),
  ),
]);

const LONGEST_LINE = 1000;
const PUNCTUATION = /[\s,;()[\]"']+/g;
/** A word before or after the numbers, with or without a space between. */
const SHAPE = /^([\p{L}?]*)((?: ?[-+]?\d+\b)*) ?(\p{L}*)$/u;

export function readTyped(line: string): Typed {
  const text = tidy(line);
  if (line.trim() === '') return { kind: 'blank' };
  const [, before, digits, after] = SHAPE.exec(text) ?? [];
  if (text === '' || digits === undefined || (before && after)) return { kind: 'unknown', text: line.trim() };
  const name = COMMANDS.get(before + after);
  const numbers = (digits.match(/[-+]?\d+/g) ?? []).map(Number);
  const [row, column] = numbers;
  if (name && isWord(name) && numbers.length === 0) return { kind: 'word', word: name };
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

function isWord(command: PlainCommand): command is Word {
  return command !== 'row' && !CELL_VERBS.some((verb) => verb === command);
}

function tidy(line: string): string {
  if (line.length > LONGEST_LINE) return '';
  return foldTyping(line).toLowerCase().replace(PUNCTUATION, ' ').trim();
}
