// Every game that has ended. Those imported from replay files are kept apart from the player's own, so
// that however many there are, they never slow the records, let alone change them.
import type { GameSummary } from '../../analysis/statistics.ts';
import type { Progress } from '../../core/notice.ts';
import type { Pace } from '../pacing.ts';
import { compareEndings, type GameFile, GameFolder } from './game-folder.ts';
import type { StoreReader } from './store-reader.ts';

export class History {
  readonly own: GameFolder;
  readonly imported: GameFolder;

  constructor(reader: StoreReader) {
    this.own = new GameFolder(reader, 'games', 'index.jsonl');
    this.imported = new GameFolder(reader, 'imported', 'imported.jsonl');
  }

  folderFor({ imported }: Pick<GameSummary, 'imported'>): GameFolder {
    return imported ? this.imported : this.own;
  }

  async load(id: string): Promise<GameFile | undefined> {
    return (await this.own.load(id)) ?? this.imported.load(id);
  }

  /** Both kinds, in the order that they ended. */
  async summaries(pace: Pace, onProgress?: Progress): Promise<GameSummary[]> {
    const own = await this.own.summaries(pace, onProgress);
    const imported = await this.imported.summaries(pace, onProgress);
    return imported.length === 0 ? own : own.concat(imported).sort(compareEndings);
  }
}
