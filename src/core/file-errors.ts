/** Faults in replay files and in the files of other programs. */
export interface FileErrors {
  'unknown-format': Record<string, never>;
}
