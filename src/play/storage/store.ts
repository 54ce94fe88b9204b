export type Unlock = () => Promise<void>;

/**
 * Named texts that outlast the program: files, or a browser's database. A name is `file` or
 * `folder/file`. Other copies of the game may be using the same store. A call that fails rejects with
 * the error `cannot-read` or `cannot-write`.
 */
export interface Store {
  /** `undefined` if there is no such text. */
  read(name: string): Promise<string | undefined>;
  /** The names in a folder, without the folder, in any order. */
  list(folder: string): Promise<string[]>;
  /** For a store whose `list` is slow on a long history. */
  isEmpty?(folder: string): Promise<boolean>;
  /** Creates or replaces a text, all of it or none. */
  write(name: string, text: string): Promise<void>;
  /** Adds to a text, at a cost that does not grow with it. Gives `false`, and creates nothing, if there is none. */
  append(name: string, text: string): Promise<boolean>;
  /** Removing what is not there is no failure. */
  remove(name: string): Promise<void>;
  /** Moves a text, unchanged, to an unused name that is the old one plus a suffix, and gives that name. */
  setAside(name: string): Promise<string>;
  /**
   * Takes a lock that lasts until it is given back or this copy of the game ends, however it ends.
   * Gives `undefined` if it is taken, though with `wait` only after giving its holder a moment.
   */
  lock(key: string, wait?: boolean): Promise<Unlock | undefined>;
  isLocked(key: string): Promise<boolean>;
  /** Where a person would look for a text. */
  locate(name: string): string;
}
