import type { Loss } from '../analysis/loss.ts';
import type { Move, MoveResult } from '../core/move.ts';
import { copyPosition, FLAG, type Position } from '../core/position.ts';
import type { Press } from '../messages/hint/index.ts';
import type { Analysis } from '../solver/analyse.ts';
import type { Hint } from '../solver/hint.ts';
import type { Session } from './session.ts';
import type { TaskControl } from './tasks.ts';

export interface HintPress {
  readonly hint: Hint;
  readonly press: Press;
}

export interface SolverMove {
  readonly move: Move;
  readonly result: MoveResult;
  /** The reasoning that the move belongs to. */
  readonly hint: Hint;
  /** How long a watcher is given before the next move. */
  readonly pauseMs: number;
}

/** The solver lingers over a guess, so that there is time to read why it was the best. */
const SOLVER_PAUSE_MS = { sure: 100, guess: 1200 };

const NEXT_PRESS: Record<Press, Press> = { 1: 2, 2: 3, 3: 3 };

/**
 * The solver's help with one game. Each answer is `undefined` if there is none to give: the game is over,
 * or the position changed while the solver thought. Only help that was given marks the game as assisted.
 */
export class Adviser {
  readonly #session: Session;
  #shown: (HintPress & { readonly revision: number }) | undefined;
  #plan: { readonly hint: Hint; readonly moves: Move[]; readonly revision: number } | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Each call on the same position goes one press further. */
  async hint(control?: TaskControl): Promise<HintPress | undefined> {
    const { revision } = this.#session;
    const hint = this.#shown?.revision === revision ? this.#shown.hint : await this.#findHint(control);
    if (!hint) return undefined;
    const press = this.#shown?.revision === revision ? NEXT_PRESS[this.#shown.press] : 1;
    this.#shown = { hint, press, revision };
    this.#session.noteHelp('hint');
    return { hint, press };
  }

  async odds(control?: TaskControl): Promise<Analysis | undefined> {
    const odds = await this.#ask((position) => this.#session.host.runner.run('odds', position, control));
    if (odds) this.#session.noteHelp('odds');
    return odds;
  }

  /** Makes the solver's next move. It flags the mines of a proof first, so that a watcher can follow. */
  async solverMove(control?: TaskControl): Promise<SolverMove | undefined> {
    const session = this.#session;
    const planned =
      this.#plan?.revision === session.revision && this.#plan.moves.length > 0 ? this.#plan : undefined;
    const hint = planned?.hint ?? (await this.#findHint(control));
    if (!hint) return undefined;
    const [move, ...moves] = planned?.moves ?? movesFor(hint, session.game.position);
    session.noteHelp('solver');
    const result = await session.play(move, control);
    this.#plan = { hint, moves, revision: session.revision };
    return { move, result, hint, pauseMs: SOLVER_PAUSE_MS['guess' in hint ? 'guess' : 'sure'] };
  }

  /** What happened in the move that lost the game. */
  async explainLoss(control?: TaskControl): Promise<Loss | undefined> {
    const { game, host, revision } = this.#session;
    const { layout, lastMove: move } = game;
    if (game.status !== 'lost' || !layout || !move) return undefined;
    const loss = await host.runner.run('loss', { position: game.previousPosition(), move, layout }, control);
    return this.#session.revision === revision ? loss : undefined;
  }

  #findHint(control?: TaskControl): Promise<Hint | undefined> {
    const { game, host, lastCell } = this.#session;
    const options = { near: lastCell, start: game.layout?.start };
    return this.#ask((position) => host.runner.run('hint', { position, options }, control));
  }

  async #ask<Answer>(question: (position: Position) => Promise<Answer>): Promise<Answer | undefined> {
    const { game, revision, laying } = this.#session;
    if (game.status !== 'playing' || laying) return undefined;
    const answer = await question(copyPosition(game.position));
    return this.#session.revision === revision && !this.#session.laying ? answer : undefined;
  }
}

function movesFor(hint: Hint, { cells }: Position): Move[] {
  const mines = 'proof' in hint ? hint.proof.steps.flatMap((step) => step.mines) : [];
  const flags = mines.filter((cell) => cells[cell] !== FLAG).map((cell): Move => ({ action: 'flag', cell }));
  const lift: Move[] = cells[hint.cell] === FLAG ? [{ action: 'unflag', cell: hint.cell }] : [];
  return [...flags, ...lift, { action: 'open', cell: hint.cell }];
}
