// A path as text: for each point, its steps in time, x and y from the last one, as base 64 VLQs.
// A moving pointer takes small steps, so most points need three or four characters.
/// <reference path="./vlq.d.ts" />
import { decode, encode } from 'vlq';
import { hasCode } from '../../core/errors.ts';
import { checkPath, MOST_PATH_POINTS, type Path } from '../../core/path.ts';

const LONGEST_POINT = 15;
const WHOLE_NUMBERS = /^[A-Za-z0-9+/]*[A-Za-f]$/;

export function formatPath({ times, xs, ys }: Path): string {
  const steps: number[] = [];
  for (let index = 0; index < times.length; index++) {
    if (index === 0) steps.push(times[0], xs[0], ys[0]);
    else steps.push(times[index] - times[index - 1], xs[index] - xs[index - 1], ys[index] - ys[index - 1]);
  }
  return encode(steps);
}

/** `undefined` for a text that is no path. */
export function parsePath(text: string): Path | undefined {
  if (text.length > LONGEST_POINT * MOST_PATH_POINTS || !WHOLE_NUMBERS.test(text)) return undefined;
  const steps = decode(text);
  const columnAt = (first: number): number[] => {
    const column: number[] = [];
    for (let at = first, value = 0; at < steps.length; at += 3) {
      value += steps[at];
      column.push(value);
    }
    return column;
  };
  try {
    return checkPath({ times: columnAt(0), xs: columnAt(1), ys: columnAt(2) });
  } catch (error) {
    if (hasCode(error, 'bad-number')) return undefined;
    throw error;
  }
}
