import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { dealsOf, replayOfOpens } from '../../analysis/deal.ts';
import { DemineError } from '../../core/errors.ts';
import { writeContent } from '../../formats/write.ts';
import { reasonOf } from '../../node/failures.ts';
import { writeOutput } from '../../node/write-output.ts';
import type { Pairing } from './match.ts';
import type { Order } from './order.ts';

const LONGEST_NAME = 60;

/** Keeps the games worth a review: our losses, or against a rival both sides of each board that only one won. */
export class ReplayFolder {
  saved = 0;
  readonly path: string;
  readonly #order: Order;
  readonly #overwrites: boolean;

  constructor(path: string, order: Order, overwrites: boolean) {
    this.path = path;
    this.#order = order;
    this.#overwrites = overwrites;
    try {
      mkdirSync(path, { recursive: true });
    } catch (error) {
      const reason = reasonOf(error);
      throw new DemineError('cannot-write', { path, reason: reason === 'EEXIST' ? 'ENOTDIR' : reason });
    }
  }

  async offer([ours, theirs]: Pairing): Promise<void> {
    if (ours.won === (theirs?.won ?? true)) return;
    const [deal] = dealsOf({ ...this.#order.boards, firstGame: ours.game, games: 1 });
    for (const [side, { opens }] of (theirs ? [ours, theirs] : [ours]).entries()) {
      const contestant = this.#order.contestants[side];
      const player =
        'effort' in contestant ? `Demine ${contestant.effort}` : contestant.bot.slice(0, LONGEST_NAME);
      const replay = { ...replayOfOpens(deal, opens), player };
      const file = join(this.path, `game-${deal.game}${side === 0 ? '' : '-against'}.demine`);
      await writeOutput(
        file,
        [writeContent({ kind: 'replay', format: 'demine', replay }, 'demine')],
        this.#overwrites,
      );
      this.saved++;
    }
  }
}
