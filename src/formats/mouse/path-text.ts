// A path as text: for each point, its steps in time, x and y from the last one.
// A moving pointer takes small steps, so most points need three or four characters.
import { hasCode } from '../../core/errors.ts';
import { checkPath, MOST_PATH_POINTS, type Path } from '../../core/path.ts';
import { NumberReader, NumberWriter } from '../number-text.ts';

export function formatPath({ times, xs, ys }: Path): string {
  const steps = new NumberWriter();
  for (let index = 0; index < times.length; index++) {
    steps.add(index === 0 ? times[0] : times[index] - times[index - 1]);
    steps.add(index === 0 ? xs[0] : xs[index] - xs[index - 1]);
    steps.add(index === 0 ? ys[0] : ys[index] - ys[index - 1]);
  }
  return steps.text;
}

/** `undefined` for a text that is no path. */
export function parsePath(text: string): Path | undefined {
  const steps = new NumberReader(text);
  const [times, xs, ys]: number[][] = [[], [], []];
  for (let timeMs = 0, x = 0, y = 0; steps.left > 0 && times.length <= MOST_PATH_POINTS; ) {
    timeMs += steps.next();
    x += steps.next();
    y += steps.next();
    times.push(timeMs);
    xs.push(x);
    ys.push(y);
  }
  if (steps.hasFailed || times.length === 0) return undefined;
  try {
    return checkPath({ times, xs, ys });
  } catch (error) {
    if (hasCode(error, 'bad-number')) return undefined;
    throw error;
  }
}
