import { type Cell, coordinatesOf, type Size } from '../../core/grid.ts';
import { type Count, isSplit, type Refutation, type Step } from '../../solver/proof/proof.ts';
import { type Tally, TOTAL, talliesByCell, totalNeeds } from '../../solver/proof/tally.ts';
import { cellLabel } from '../figures.ts';
import type { Catalog, Language } from '../language.ts';
import { en } from './en.ts';
import type { Clue, Labels, ProofText, Result, Sum } from './phrases.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

const PROOF: Catalog<ProofText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** A step of a proof in words, with the numbers on the board. */
export function describeStep(step: Step, size: Size, language: Language): string {
  const text = PROOF[language];
  return new Narrator(size, text).step(step).join(text.between);
}

class Narrator {
  readonly #size: Size;
  readonly #text: ProofText;

  constructor(size: Size, text: ProofText) {
    this.#size = size;
    this.#text = text;
  }

  step({ rule, clues, safe, mines, pattern, argument }: Step): string[] {
    const text = this.#text;
    if (argument.kind === 'count') {
      const { count } = argument;
      const isReduced = [...count.needy, ...count.limiting].some(({ found }) => found.length > 0);
      return pattern ? [this.#count(count), text.pattern(pattern, isReduced)] : [this.#count(count)];
    }
    const isMine = mines.length > 0;
    const cell = this.#label(isMine ? mines[0] : safe[0]);
    if (argument.kind === 'exhaustion') {
      return [
        text.exhausted(this.#labels(clues), rule === 'total' ? argument.left : undefined, cell, isMine),
      ];
    }
    const { refutation } = argument;
    return [
      text.suppose(cell, !isMine),
      ...this.#refutation(refutation, []),
      text.conclude(cell, isMine, isSplit(refutation.end)),
    ];
  }

  #refutation({ forced, end }: Refutation, path: readonly number[]): string[] {
    const text = this.#text;
    const sentences = forced.map((count) => text.consequence(this.#count(count)));
    if (!isSplit(end)) return [...sentences, text.consequence(this.#count(end))];
    const cell = this.#label(end.cell);
    const cases = [end.ifMine, end.ifSafe].flatMap((refutation, index) => [
      text.splitCase([...path, index + 1].join('.'), cell, index === 0),
      ...this.#refutation(refutation, [...path, index + 1]),
    ]);
    return [...sentences, text.split(cell), ...cases];
  }

  #count(count: Count): string {
    const { needy, limiting } = count;
    const result = {
      mines: this.#labels(count.mines),
      safe: this.#labels(count.safe),
      clashes: count.slack < 0,
    };
    if (limiting[0]?.clue === TOTAL) return this.#text.minesUsedUp(this.#sum(limiting[0], needy, result));
    if (needy[0]?.clue === TOTAL) return this.#text.roomUsedUp(this.#sum(needy[0], limiting, result));
    if (needy.length === 0) return this.#text.satisfied(this.#clue(limiting[0]), result);
    if (limiting.length === 0) return this.#text.crowded(this.#clue(needy[0]), result);
    const limited = talliesByCell(limiting);
    const shared = needy.flatMap(({ cells }) => cells).filter((cell) => limited.has(cell));
    return this.#text.overlap({
      ...result,
      needy: needy.map((tally) => this.#clue(tally)),
      limiting: limiting.map((tally) => this.#clue(tally)),
      shared: this.#labels(shared),
      needed: totalNeeds(needy),
      allowed: totalNeeds(limiting),
    });
  }

  #sum(total: Tally, tallies: readonly Tally[], result: Result): Sum {
    const shared = [...talliesByCell(tallies)].filter(([, touching]) => touching.length > 1);
    return {
      ...result,
      total: total.needs + total.found.length,
      left: total.needs,
      clues: tallies.map((tally) => this.#clue(tally)),
      sum: totalNeeds(tallies),
      shared: this.#labels(shared.map(([cell]) => cell)),
      recounts: shared.reduce((sum, [, touching]) => sum + touching.length - 1, 0),
    };
  }

  #clue({ clue, found, needs, cells }: Tally): Clue {
    const number = needs + found.length;
    return { at: this.#label(clue), number, found: this.#labels(found), needs, cells: this.#labels(cells) };
  }

  #labels(cells: readonly Cell[]): Labels {
    return cells.toSorted((one, other) => one - other).map((cell) => this.#label(cell));
  }

  #label(cell: Cell): string {
    return cellLabel(coordinatesOf(this.#size, cell));
  }
}
