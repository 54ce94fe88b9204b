import type { Cell, Size } from '../../core/grid.ts';
import { type Tally, TOTAL, talliesByCell, totalNeeds } from '../../solver/proof/clues/tally.ts';
import { type Count, isSplit, type Refutation, type Step } from '../../solver/proof/proof.ts';
import { cellLabelOf } from '../figures.ts';
import type { Catalog, Language } from '../language.ts';
import { en } from './en.ts';
import type { Clue, ClueWording, Labels, ProofText, Result, Sum, Wording } from './phrases.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

const PROOF: Catalog<ProofText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** A step of a proof in words, with the numbers on the board. */
export function describeStep(step: Step, size: Size, language: Language): string {
  return new Narrator(size, PROOF[language]).step(step);
}

class Narrator {
  readonly #size: Size;
  readonly #text: ProofText;

  constructor(size: Size, text: ProofText) {
    this.#size = size;
    this.#text = text;
  }

  step({ rule, clues, pattern, argument }: Step): string {
    const text = this.#text;
    if (argument.kind === 'count') {
      const { count } = argument;
      const sentence = this.#count(count, text.fact);
      const isReduced = [...count.needy, ...count.limiting].some(({ found }) => found.length > 0);
      return pattern ? text.named(pattern, isReduced, sentence) : sentence;
    }
    const { cell, isMine } = argument.claim;
    if (argument.kind === 'exhaustion') {
      const left = rule === 'total' ? argument.left : undefined;
      return text.exhausted(this.#labels(clues), left, this.#label(cell), isMine);
    }
    const { refutation } = argument;
    const conclusion = text.conclude(this.#label(cell), isMine, isSplit(refutation.end));
    return [...this.#cases(cell, !isMine, refutation, []), conclusion].join(text.between);
  }

  /** A sentence for the supposition, and one for each case within it. */
  #cases(cell: Cell, isMine: boolean, { forced, end }: Refutation, path: readonly number[]): string[] {
    const text = this.#text;
    const clauses = forced.map((count) => this.#clueCount(count, text.consequence));
    clauses.push(isSplit(end) ? text.split(this.#label(end.cell)) : this.#count(end, text.clash));
    const sentence = text.supposing(path.join('.'), this.#label(cell), isMine, clauses);
    if (!isSplit(end)) return [sentence];
    return [
      sentence,
      ...this.#cases(end.cell, true, end.ifMine, [...path, 1]),
      ...this.#cases(end.cell, false, end.ifSafe, [...path, 2]),
    ];
  }

  #count(count: Count, wording: Wording): string {
    const { needy, limiting } = count;
    if (limiting[0]?.clue === TOTAL) return wording.minesUsedUp(this.#sum(count, limiting[0], needy));
    if (needy[0]?.clue === TOTAL) return wording.roomUsedUp(this.#sum(count, needy[0], limiting));
    return this.#clueCount(count, wording);
  }

  #clueCount(count: Count, wording: ClueWording): string {
    const { needy, limiting } = count;
    const result = this.#result(count);
    if (needy.length === 0) return wording.satisfied(this.#clue(limiting[0]), result);
    if (limiting.length === 0) return wording.crowded(this.#clue(needy[0]), result);
    const limited = talliesByCell(limiting);
    return wording.overlap({
      ...result,
      needy: needy.map((tally) => this.#clue(tally)),
      limiting: limiting.map((tally) => this.#clue(tally)),
      shared: this.#labels(needy.flatMap(({ cells }) => cells).filter((cell) => limited.has(cell))),
      needed: totalNeeds(needy),
      allowed: totalNeeds(limiting),
    });
  }

  #sum(count: Count, total: Tally, tallies: readonly Tally[]): Sum {
    const shared = [...talliesByCell(tallies)].filter(([, touching]) => touching.length > 1);
    return {
      ...this.#result(count),
      total: total.needs + total.found.length,
      left: total.needs,
      clues: tallies.map((tally) => this.#clue(tally)),
      sum: totalNeeds(tallies),
      shared: this.#labels(shared.map(([cell]) => cell)),
      recounts: shared.reduce((sum, [, touching]) => sum + touching.length - 1, 0),
    };
  }

  #result({ mines, safe }: Count): Result {
    return { mines: this.#labels(mines), safe: this.#labels(safe) };
  }

  #clue({ clue, found, needs }: Tally): Clue {
    return { at: this.#label(clue), number: needs + found.length, found: this.#labels(found), needs };
  }

  #labels(cells: readonly Cell[]): Labels {
    return cells.toSorted((one, other) => one - other).map((cell) => this.#label(cell));
  }

  #label(cell: Cell): string {
    return cellLabelOf(this.#size, cell);
  }
}
