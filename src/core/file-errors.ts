/** Every kind of file that can be read. */
export type Format =
  | 'text'
  | 'json'
  | 'code'
  | 'demine'
  | 'avf'
  | 'rmv'
  | 'evf'
  | 'evfs'
  | 'mvf'
  | 'rawvf'
  | 'mbf'
  | 'abf'
  | 'mine'
  | 'tatham';

export type ContentKind = 'layout' | 'position' | 'replay';

/** Where in a file a fault lies: a byte counted from 0, a line counted from 1, or a JSON field. */
export type FilePlace = { byte: number } | { line: number } | { field: string };

export type FileFault =
  | 'signature'
  | 'board'
  | 'mine-off-board'
  | 'mine-repeated'
  | 'mine-count'
  | 'row-length'
  | 'extra-row'
  | 'character'
  | 'start'
  | 'value'
  | 'missing'
  | 'event'
  | 'time-backwards'
  | 'syntax'
  | 'extra-data';

/** Faults in replay files and in the files of other programs. */
export interface FileErrors {
  'empty-file': Record<string, never>;
  'unknown-format': Record<string, never>;
  'nothing-to-import': Record<string, never>;
  'truncated-file': { format: Format; at: FilePlace };
  /** `value` is what was found, or the name of what is missing. */
  'damaged-file': { format: Format; at: FilePlace; fault: FileFault; value: string | number };
  'newer-file': { format: Format; version: number; newest: number };
  /** The game was played with clicks that do more than the classic ones. */
  'other-rules': { format: Format; mode: number };
  /** A Tatham ID that holds a random seed rather than the mines. */
  'seed-only': Record<string, never>;
  'too-many-actions': { most: number };
  'too-much-undo': { most: number };
  'wrong-kind': { format: Format; kind: ContentKind; wanted: ContentKind };
  /** `most` is in cells for a side, in days for the time and in MiB for the file. */
  'cannot-hold': { format: Format; what: 'side' | 'time' | 'file'; most: number };
  'unknown-encoding': { encoding: string };
  'unknown-target': { path: string; choices: readonly string[] };
  'binary-to-terminal': { format: Format };
  'no-files': { path: string };
  'file-exists': { path: string };
  'not-a-picture': Record<string, never>;
  /** A picture was given where a board or a replay is wanted. */
  'is-a-picture': Record<string, never>;
  'picture-type': { type: string };
  'damaged-picture': Record<string, never>;
  'picture-too-large': { width: number; height: number; mostMegapixels: number };
  'no-board-in-picture': Record<string, never>;
  'bad-box': { value: string };
  /** A grid set by hand that does not fit a picture of this size. */
  'bad-placement': { width: number; height: number };
}
