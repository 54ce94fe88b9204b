// Boards that the player knows without the history showing it: watched in a replay, or helped with in a
// game that was then dropped. Lines are only ever added, so copies of the game share the file without a lock.

import { KNOWN_REASONS, type Known, type Prints } from '../../analysis/ranking.ts';
import type { Size } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import type { Deal } from '../game-state.ts';
import { fingerprintOf, seedprintOf } from './fingerprint.ts';
import type { Attachment } from './history-export.ts';
import { LineLog } from './line-log.ts';
import type { StoreReader } from './store-reader.ts';
import { type Fields, fieldsIn, SEEN_FORMAT } from './stored-format.ts';

/** `print` is a fingerprint or a seedprint. */
interface SeenBoard {
  readonly print: string;
  readonly how: Known;
}

/** What the player was shown: mines, or the board that a seed deals on one size. */
export type Shown = Layout | { readonly size: Size; readonly deal: Deal };

export class SeenBoards implements Attachment {
  readonly key = 'seen';
  readonly #log: LineLog;

  constructor(reader: StoreReader) {
    this.#log = new LineLog(reader, 'seen.jsonl', SEEN_FORMAT);
  }

  async all(): Promise<SeenBoard[]> {
    return (await this.#log.read()).split('\n').map(fieldsIn).filter(isSeenBoard);
  }

  async add(boards: readonly SeenBoard[]): Promise<void> {
    const listed = new Set((await this.all()).map(({ print }) => print));
    await this.#log.append(boards.filter(({ print }) => !listed.has(print)));
  }

  addShown(boards: readonly Shown[]): Promise<void> {
    const printOf = (board: Shown): string =>
      'deal' in board ? seedprintOf(board.size, board.deal) : fingerprintOf(board);
    return this.add(boards.map((board) => ({ print: printOf(board), how: 'shown' })));
  }

  async exported(): Promise<string[] | undefined> {
    const boards = await this.all();
    return boards.length > 0 ? boards.map(({ how, print }) => `${how} ${print}`) : undefined;
  }

  async merge(value: unknown): Promise<boolean> {
    if (!Array.isArray(value)) return value === undefined;
    const words = value.filter((item) => typeof item === 'string').map((item) => item.split(' '));
    await this.add(words.map(([how, print]): Fields => ({ print, how })).filter(isSeenBoard));
    return words.length === value.length;
  }

  async howKnown({ fingerprint, seedprint }: Prints): Promise<Known | undefined> {
    return (await this.all()).find(({ print }) => print === fingerprint || print === seedprint)?.how;
  }
}

export function seenBoardsOf({ fingerprint, seedprint }: Partial<Prints>, how: Known): SeenBoard[] {
  return [fingerprint, seedprint].flatMap((print) => (print === undefined ? [] : [{ print, how }]));
}

function isSeenBoard(fields: Fields): fields is Fields & SeenBoard {
  return typeof fields.print === 'string' && KNOWN_REASONS.some((reason) => reason === fields.how);
}
