import { DemineError } from '../core/errors.ts';
import type { Format } from '../core/file-errors.ts';
import { damaged, MAX_ACTIONS, truncated } from './faults.ts';

/** What a replay with the most actions needs, and a little for its header. */
const MOST_CONTAINERS = MAX_ACTIONS + 1000;
const MOST_VALUES = 4 * MAX_ACTIONS + 10_000;

/** Makes sure that what a text parses to fits in memory: `[]` takes ten times its bytes. */
export function checkJsonSize(text: string): void {
  if (text.length <= MOST_CONTAINERS) return;
  if (countOf(text, '[') + countOf(text, '{') > MOST_CONTAINERS || countOf(text, ',') > MOST_VALUES) {
    throw new DemineError('too-many-actions', { most: MAX_ACTIONS });
  }
}

/** `JSON.parse`, with faults that name the format and the line. */
export function parseBoundedJson(format: Format, text: string): unknown {
  checkJsonSize(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.trimEnd().endsWith('}')) throw truncated(format, { line: countOf(text.trimEnd(), '\n') + 1 });
    // Engines word the error as they like, and not all give the place.
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? 0);
    const line = countOf(text.slice(0, position), '\n') + 1;
    throw damaged(format, { line }, 'syntax', text.slice(position, position + 20));
  }
}

function countOf(text: string, character: string): number {
  const code = character.charCodeAt(0);
  let count = 0;
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) === code) count++;
  return count;
}
