import { DemineError } from '../core/errors.ts';
import type { Format } from '../core/file-errors.ts';
import { damaged, MAX_ACTIONS, truncated } from './faults.ts';

/** What a replay with the most actions needs, and a little for its header. */
const MOST_CONTAINERS = MAX_ACTIONS + 1000;
/** An object's key costs about as much to parse as this many arrays. */
const KEY_WEIGHT = 5;
const MOST_VALUES = 4 * MAX_ACTIONS + 10_000;

/** Makes sure that what a text parses to fits in memory: `[]` takes ten times its bytes. */
export function checkJsonSize(text: string): void {
  if (text.length <= MOST_CONTAINERS) return;
  let containers = 0;
  let values = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '[' || character === '{') containers++;
    else if (character === ':') containers += KEY_WEIGHT;
    else if (character === ',') values++;
    if (containers > MOST_CONTAINERS || values > MOST_VALUES) {
      throw new DemineError('too-many-actions', { most: MAX_ACTIONS });
    }
  }
}

/** `JSON.parse`, with faults that name the format and the line. */
export function parseBoundedJson(format: Format, text: string): unknown {
  checkJsonSize(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.trimEnd().endsWith('}')) throw truncated(format, { line: lastLineOf(text.trimEnd()) });
    const position = positionIn(text, String(error));
    const line = lastLineOf(text.slice(0, position));
    throw damaged(format, { line }, 'syntax', text.slice(position, position + 20));
  }
}

/** Engines word a fault as they like: with its offset, with the text around it, or with neither. */
function positionIn(text: string, message: string): number {
  const offset = /position (\d+)/.exec(message)?.[1];
  const nearby = /"(.*)"/s.exec(message)?.[1] ?? '';
  return offset === undefined ? Math.max(0, text.indexOf(nearby)) : Number(offset);
}

/** The number of the line on which a text ends. */
function lastLineOf(text: string): number {
  let line = 1;
  for (let index = 0; index < text.length; index++) if (text[index] === '\n') line++;
  return line;
}
