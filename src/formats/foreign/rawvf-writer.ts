import { classicLevelOf } from '../../core/classic-levels.ts';
import { coordinatesOf } from '../../core/grid.ts';
import { CELL_PIXELS } from '../../core/path.ts';
import { scoreReplay } from '../../core/score.ts';
import { ByteWriter } from '../bytes/writer.ts';
import { checkFileFits } from '../faults.ts';
import { pixelAt, recordingOfReplay } from '../mouse/export.ts';
import { firstOpenTime, pointerAt, replayOfRecording } from '../mouse/playback.ts';
import { MOUSE, OUR_PROGRAM, type Recording } from '../mouse/recording.ts';
import { layoutRows } from '../text/symbols.ts';
import { foreignModeOf } from './modes.ts';

const LEVEL_NAMES = ['Beginner', 'Intermediate', 'Expert'];
const NAMES = new Map<number, string>(Object.entries(MOUSE).map(([name, kind]) => [kind, name]));

export function writeRawvf(source: Recording): Uint8Array {
  // Few readers heed the headers that turn on left-click chords or change the size of a cell.
  const recording = source.gestures.leftChord ? recordingOfReplay(replayOfRecording(source)) : source;
  const { layout, track } = recording;
  const writer = new ByteWriter();
  for (const [key, value] of Object.entries(headerOf(recording))) {
    if (value !== undefined) writer.text(`${key}: ${value}\n`);
  }
  writer.text('Board:\n');
  for (const row of layoutRows(layout)) writer.text(`${row.replaceAll('.', '0')}\n`);
  writer.text('Events:\n');
  const origin = firstOpenTime(recording) ?? track.lastTime;
  for (let index = 0; index < track.length; index++) {
    const cell = track.kinds[index] === MOUSE.mv ? undefined : pointerAt(recording, index);
    const place = cell === undefined ? '' : `${coordinatesOf(layout, cell).toReversed().join(' ')} `;
    const [x, y] = pixelAt(recording, index, CELL_PIXELS);
    const time = secondsOf(track.times[index] - origin);
    writer.text(`${time} ${NAMES.get(track.kinds[index])} ${place}(${x} ${y})\n`);
    checkFileFits('rawvf', writer.length);
  }
  return writer.finish();
}

function headerOf(recording: Recording): Record<string, string | number | undefined> {
  const { layout, startedAt } = recording;
  const { outcome, timeMs, bbbv } = scoreReplay(replayOfRecording(recording));
  return {
    RawVF_Version: 'Rev6',
    Program: OUR_PROGRAM,
    Player: recording.player,
    Timestamp: startedAt === undefined ? undefined : new Date(startedAt).toISOString(),
    Level: LEVEL_NAMES[classicLevelOf(layout)] ?? 'Custom',
    Width: layout.width,
    Height: layout.height,
    Mines: layout.mines,
    Marks: recording.gestures.questionMarks ? 'On' : 'Off',
    SquareSize: CELL_PIXELS,
    Mode: foreignModeOf(recording).name,
    Time: secondsOf(timeMs),
    BBBV: bbbv,
    Status: { won: 'Won', lost: 'Lost', unfinished: undefined }[outcome],
  };
}

function secondsOf(ms: number): string {
  return (ms / 1000).toFixed(3);
}
