import { DemineError } from '../../core/errors.ts';
import { packMines } from '../../core/layout.ts';
import { CELL_PIXELS } from '../../core/path.ts';
import { scoreReplay } from '../../core/score.ts';
import { ByteWriter } from '../bytes/writer.ts';
import { pixelAt, recordingOfReplay } from '../mouse/export.ts';
import { pointerAt, replayOfRecording } from '../mouse/playback.ts';
import { MOUSE, OUR_PROGRAM, type Recording } from '../mouse/recording.ts';
import { checkSidesFit } from './binary.ts';
import { EVF_CODE, EVF_VERSION, SMALLEST_CELL_SIZE, SUMMARY_BIT } from './evf.ts';
import { foreignModeOf } from './modes.ts';

const DAY_MS = 86_400_000;
/** What four bytes of milliseconds hold. */
const LONGEST_DAYS = 49;
const LARGEST_CELL_SIZE = 255;
const WIDEST_PIXELS = 32_767;

/** Writes version 4. The official and fair bits stay clear, and there is no checksum. */
export function writeEvf(source: Recording): Uint8Array {
  const { layout, program = OUR_PROGRAM, startedAt } = source;
  checkSidesFit('evf', layout);
  const replay = replayOfRecording(source);
  const { outcome, bbbv, timeMs } = scoreReplay(replay);
  const isPlain =
    !source.gestures.leftChord &&
    !source.track.kinds.includes(MOUSE.sc) &&
    replay.events.every(({ action }) => action !== 'question');
  const recording = isPlain ? source : recordingOfReplay(replay);
  const cellSize = cellSizeFor(recording);
  const converted = program !== OUR_PROGRAM;
  const summary =
    (outcome === 'won' ? SUMMARY_BIT.won : 0) |
    (replay.events.some(({ action }) => action === 'flag') ? 0 : SUMMARY_BIT.noFlags) |
    (converted ? SUMMARY_BIT.converted : 0);
  const writer = new ByteWriter().u8(EVF_VERSION, summary, 0, layout.height, layout.width).u16(layout.mines);
  writer.u8(cellSize).u16(foreignModeOf(source).number);
  writer.u16(bbbv).u32(timeMs).text('XX');
  writer.u64((startedAt ?? 0) * 1000).u64(((startedAt ?? 0) + timeMs) * 1000);
  writer.cstr(program);
  if (converted) writer.cstr(OUR_PROGRAM).cstr('utf-8');
  writer.cstr(source.player ?? '');
  writer.cstr('').cstr('').u16(0); // no tokens and no device
  writer.put(packMines(layout)).u16(0); // no custom metrics
  writeEvents(writer, recording, cellSize);
  return writer.u8(EVF_CODE.end).u16(0).finish();
}

function cellSizeFor({ cellSize, layout }: Recording): number {
  const largest = Math.min(LARGEST_CELL_SIZE, WIDEST_PIXELS / Math.max(layout.width, layout.height));
  return cellSize >= SMALLEST_CELL_SIZE && cellSize <= largest ? cellSize : CELL_PIXELS;
}

function writeEvents(writer: ByteWriter, recording: Recording, cellSize: number): void {
  const { layout, track } = recording;
  const presses: number[] = [MOUSE.lc, MOUSE.rc, MOUSE.mc];
  // Time starts at the first press.
  const first = track.kinds.findIndex((kind) => presses.includes(kind));
  if (first < 0) return;
  if (track.lastTime - track.times[first] > LONGEST_DAYS * DAY_MS) {
    throw new DemineError('cannot-hold', { format: 'evf', what: 'time', most: LONGEST_DAYS });
  }
  // Metasweeper's reader does not take the middle button as the first event.
  if (track.kinds[first] === MOUSE.mc) writer.u8(MOUSE.mv, 0).u16(0).u16(0);
  const offBoard = [layout.width * cellSize, layout.height * cellSize];
  let last = { timeMs: track.times[first], x: 0, y: 0 };
  for (let index = first; index < track.length; index++) {
    if (track.kinds[index] === MOUSE.mt) continue;
    const onBoard = pointerAt(recording, index) !== undefined;
    const timeMs = track.times[index];
    const [x, y] = onBoard ? pixelAt(recording, index, cellSize) : offBoard;
    const elapsed = writeWaits(writer, timeMs - last.timeMs);
    writer
      .u8(track.kinds[index], elapsed)
      .u16(x - last.x)
      .u16(y - last.y);
    last = { timeMs, x, y };
  }
}

/** Lets time pass until what is left fits an event's one byte. */
function writeWaits(writer: ByteWriter, elapsed: number): number {
  let left = elapsed;
  while (left > 0xff) {
    const wait = Math.min(left, 0xffff);
    writer.u8(EVF_CODE.wait).u16(wait);
    left -= wait;
  }
  return left;
}
