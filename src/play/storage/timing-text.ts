// A game's timing as a short text. Ten thousand of them are read in a fraction of the time that JSON takes.
import type { CauseTiming, ClickRef, GameTiming } from '../../analysis/coach/timing.ts';
import { CAUSES } from '../../analysis/stretches.ts';
import { clamp } from '../../core/numbers.ts';
import { NumberReader, NumberWriter } from '../../formats/number-text.ts';

const LOSSES: readonly CauseTiming['loss'][] = [undefined, 'mistake', 'luck'];
const NO_CLICK = -1;

export function formatTiming({ causes, assistedMs }: GameTiming): string {
  const writer = new NumberWriter();
  const write = (numbers: readonly number[]): void => {
    for (const value of numbers) writer.add(value);
  };
  write([assistedMs, causes.length]);
  for (const timing of causes) {
    write([CAUSES.indexOf(timing.cause), timing.durations.length]);
    write(timing.durations);
    write([timing.thoughtMs, timing.travelMs, ...(timing.longest ?? [NO_CLICK])]);
    write([timing.mistakes, timing.blunders, ...(timing.lastMistake ?? [NO_CLICK])]);
    write([LOSSES.indexOf(timing.loss)]);
  }
  return writer.text;
}

/** `undefined` for a text that is no timing. */
export function parseTiming(text: string): GameTiming | undefined {
  const reader = new NumberReader(text);
  const assistedMs = reader.next();
  const causes: CauseTiming[] = [];
  for (let count = reader.next(); count > 0 && !reader.hasFailed; count--) causes.push(readCause(reader));
  const isSound = !reader.hasFailed && reader.left === 0 && causes.every(({ cause }) => cause !== undefined);
  return isSound ? { causes, assistedMs } : undefined;
}

function readCause(reader: NumberReader): CauseTiming {
  return {
    cause: CAUSES[reader.next()],
    durations: readDurations(reader),
    thoughtMs: reader.next(),
    travelMs: reader.next(),
    longest: readClick(reader),
    mistakes: reader.next(),
    blunders: reader.next(),
    lastMistake: readClick(reader),
    loss: LOSSES[reader.next()],
  };
}

function readDurations(reader: NumberReader): number[] {
  // Each takes a character at least, so a damaged count cannot ask for much memory.
  const durations = new Array<number>(clamp(reader.next(), 0, reader.left));
  for (let index = 0; index < durations.length; index++) durations[index] = reader.next();
  return durations;
}

function readClick(reader: NumberReader): ClickRef | undefined {
  const eventIndex = reader.next();
  return eventIndex === NO_CLICK ? undefined : [eventIndex, reader.next(), reader.next()];
}
