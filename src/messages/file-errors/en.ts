import type { FileErrors, FileFault, FilePlace } from '../../core/file-errors.ts';
import type { ErrorWording } from '../errors/wording.ts';
import { excerpt } from '../figures.ts';
import { formatLabel } from './format-label.ts';

export type FileErrorText = ErrorWording<FileErrors>;
export type FaultText = Record<FileFault, (value: string) => string>;

function at(place: FilePlace): string {
  if ('byte' in place) return `byte ${place.byte}`;
  return 'line' in place ? `line ${place.line}` : `the field "${excerpt(place.field)}"`;
}

const FAULTS: FaultText = {
  signature: (value) => `it does not start with "${value}"`,
  board: (value) => `${value} is not a board that can be played (a side is 1 to 1000, and one cell is safe)`,
  'mine-off-board': (value) => `the mine at ${value} is off the board`,
  'mine-repeated': (value) => `the mine at ${value} is listed twice`,
  'mine-count': (value) => `the board does not hold the ${value} mines that the header gives`,
  'row-length': (value) => `the row is not ${value} cells long`,
  'extra-row': (value) => `there are more rows than the ${value} that the header gives`,
  character: (value) => `"${value}" cannot stand in the board`,
  start: (value) => `the start cell ${value} is a mine or off the board`,
  value: (value) => `the value ${value} cannot be right`,
  missing: (value) => `"${value}" is missing`,
  event: (value) => `"${value}" is not an event that can happen here`,
  'time-backwards': (value) => `time runs backwards by ${value} ms`,
  syntax: (value) => `"${value}" cannot be read`,
  'extra-data': (value) => `it goes on past its end, by ${value}`,
};

const WANTED = {
  layout: 'does not show where all the mines are; give a layout or a replay',
  position: 'has no open cell to reason from; give a position, or a layout with a start cell',
  replay: 'has no moves; give a replay',
};

const TOO_MUCH = {
  side: (most: number) => `a side of more than ${most} cells`,
  time: (most: number) => `a game of more than ${most} days`,
  file: (most: number) => `this game within the limit of ${most} MiB`,
};

export const en: FileErrorText = {
  'empty-file': () => 'The file is empty; give a board, a position or a replay.',
  'unknown-format': () =>
    'This is no board, position or replay that Demine knows; it reads its own forms, AVF, RMV, EVF, MVF, RAWVF, MBF, ABF, .mine and Tatham game IDs. If it is text, save it as UTF-8.',
  'nothing-to-import': () => 'This is neither a replay nor an exported history.',
  'truncated-file': ({ format, at: place }) =>
    `This ${formatLabel(format)} file is cut short at ${at(place)}; get a whole copy of it.`,
  'damaged-file': ({ format, at: place, fault, value }) =>
    `This is not a valid ${formatLabel(format)} file: at ${at(place)}, ${FAULTS[fault](excerpt(value))}. Check that it is the right file, or get another copy.`,
  'newer-file': ({ format, version, newest }) =>
    `This ${formatLabel(format)} file is of version ${version}, and this Demine reads up to version ${newest}; update Demine to open it.`,
  'other-rules': ({ format, mode }) =>
    `This ${formatLabel(format)} game was played in mode ${mode}, where chords or flags spread by themselves; Demine replays only the classic rules.`,
  'seed-only': () =>
    'This Tatham game ID holds a random seed rather than the mines; make the first click in Mines, then copy the ID from Game > Specific.',
  'too-many-actions': ({ most }) => `The file is over the limit of ${most} actions or entries.`,
  'too-much-undo': ({ most }) =>
    `With its undos, the replay is over the limit of ${most} cells opened or covered again.`,
  'wrong-kind': ({ format, kind, wanted }) =>
    `This ${formatLabel(format)} file is a ${kind} and ${WANTED[wanted]}.`,
  'cannot-hold': ({ format, what, most }) =>
    `The ${formatLabel(format)} format cannot hold ${TOO_MUCH[what](most)}; choose another format.`,
  'unknown-encoding': ({ encoding }) =>
    `There is no encoding "${excerpt(encoding)}"; try gbk, big5, shift_jis or windows-1250.`,
  'unknown-target': ({ path, choices }) =>
    `The name "${excerpt(path, 200)}" does not tell which format to write; add --to with one of ${choices.join(', ')}.`,
  'binary-to-terminal': ({ format }) =>
    `${formatLabel(format)} is binary and would garble the terminal; name a file to write, or redirect the output.`,
  'no-files': ({ path }) =>
    `There are no files in ${excerpt(path, 200)}; name a file, or a folder that holds some.`,
  'not-a-picture': () => 'This is not a picture. Give a screenshot saved as PNG or JPEG.',
  'is-a-picture': () =>
    'This is a picture. "demine scan" reads the position in it, and "demine solve" solves that.',
  'picture-type': ({ type }) =>
    `This picture's type, ${type.toUpperCase()}, cannot be read here. Save it as PNG or JPEG.`,
  'damaged-picture': () => 'This picture is damaged or cut short. Save the screenshot again, as PNG or JPEG.',
  'picture-too-large': ({ width, height, mostMegapixels }) =>
    `This picture is ${width}×${height}, which is over ${mostMegapixels} megapixels. Crop it to the board.`,
  'no-board-in-picture': () => 'No Minesweeper board was found in this picture.',
  'bad-box': ({ value }) =>
    `--box takes the board's left, top, width and height in pixels, such as 12,55,480,256, not "${excerpt(value)}".`,
  'bad-placement': ({ width, height }) =>
    `That grid does not fit the picture, which is ${width}×${height}. It must lie inside, with cells of 4 pixels or more.`,
  'file-exists': ({ path }) =>
    `${excerpt(path, 200)} already exists; choose another name, or add --force to overwrite it.`,
};
