// The lines that say something about a grid: `start: 3 5`, `mines: 10` and `continues: left, top`.
import { DemineError, hasCode, type Place } from '../../core/errors.ts';
import type { Coordinates } from '../../core/grid.ts';
import { parseSides, type Side } from '../../core/partial.ts';
import type { Line } from './decode.ts';

export interface Headers {
  /** The count is `null` where the text says that it is unknown. */
  readonly mines?: Place & { readonly count: number | null };
  readonly start?: Place & { readonly cell: Coordinates };
  readonly continues?: readonly Side[];
}

type Name = keyof Headers;

const HEADER = /^[\s,;"]*(start|mines|continues|[总總]?雷[数數])[\s"]*([:=,;\s])(.*)$/i;
const UNKNOWN = /^(?:unknown|\?|未知)$/i;

export function readHeader({ text, line }: Line): Headers | undefined {
  const match = HEADER.exec(text);
  if (!match) return undefined;
  const [, word, mark, value] = match;
  const name = (['start', 'continues'] as const).find((other) => other === word.toLowerCase()) ?? 'mines';
  const place = { line, column: text.length - value.trimStart().length + 1 };
  const header = headerOf(name, value.split(/[\s,;:="()[\]]+/).filter(Boolean), place);
  // Without a colon, "Mines from Tuesday" is a title.
  if (header || !':='.includes(mark)) return header;
  throw new DemineError('bad-header', { ...place, name, value: value.trim() });
}

function headerOf(name: Name, fields: readonly string[], place: Place): Headers | undefined {
  if (name === 'continues') return sidesOf(fields);
  if (name === 'mines' && UNKNOWN.test(fields.join())) return { mines: { ...place, count: null } };
  if (fields.length !== (name === 'start' ? 2 : 1) || !fields.every((field) => /^\d+$/.test(field))) {
    return undefined;
  }
  const [first, second] = fields.map(Number);
  return name === 'start'
    ? { start: { ...place, cell: [first, second] } }
    : { mines: { ...place, count: first } };
}

function sidesOf(fields: readonly string[]): Headers | undefined {
  try {
    return { continues: parseSides('continues', fields.join()) };
  } catch (error) {
    if (hasCode(error, 'bad-choice')) return undefined;
    throw error;
  }
}
