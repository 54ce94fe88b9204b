import { DemineError } from '../core/errors.ts';
import type { Replay } from '../core/replay.ts';
import { checkLimits, replayFromData } from './demine-replay.ts';
import { damaged, MAX_ACTIONS, truncated } from './faults.ts';
import { faultOffset, parseJson, placeAfter } from './text/json.ts';

/** A replay takes an array and four values for each action, and no more than this for its header. */
const HEADER = { containers: 1000, values: 10_000 };
/** An object's key costs about as much to parse as this many arrays. */
const KEY_WEIGHT = 5;
const [LIST, RECORD, COLON, COMMA] = Array.from('[{:,', (sign) => sign.charCodeAt(0));

/** Makes sure that what a text parses to fits in memory: `[]` takes ten times its bytes. */
export function checkJsonSize(text: string, mostActions = MAX_ACTIONS): void {
  if (text.length <= mostActions) return;
  let containers = 0;
  let values = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === LIST || code === RECORD) containers++;
    else if (code === COLON) containers += KEY_WEIGHT;
    else if (code === COMMA) values++;
    else continue;
    if (containers > mostActions + HEADER.containers || values > 4 * mostActions + HEADER.values) {
      throw new DemineError('too-many-actions', { most: mostActions });
    }
  }
}

/** Each record of a JSON list, as a text of its own. */
export function* recordsInList(text: string): Generator<string> {
  checkJsonSize(text);
  for (const record of parseJson(text) as unknown[]) {
    try {
      yield JSON.stringify(record);
    } catch (error) {
      // JSON can be read to any depth, but written only as deep as the stack goes.
      throw error instanceof RangeError ? new DemineError('bad-field', { line: 1, field: 'rows' }) : error;
    }
  }
}

export function parseReplay(text: string): Replay {
  return checkLimits(replayFromData(parseBoundedJson(text)));
}

/** `JSON.parse`, with faults that name the line. */
function parseBoundedJson(text: string): unknown {
  checkJsonSize(text);
  try {
    return JSON.parse(text);
  } catch {
    const body = text.trimEnd();
    if (!body.endsWith('}')) throw truncated('demine', { line: placeAfter(body).line });
    const offset = faultOffset(text);
    throw damaged(
      'demine',
      { line: placeAfter(text.slice(0, offset)).line },
      'syntax',
      text.slice(offset, offset + 20),
    );
  }
}
