export const MOST_MIB = 32;

/** The most that a file, or one line of a stream, may hold. */
export const MAX_FILE_BYTES = MOST_MIB * 1024 * 1024;
