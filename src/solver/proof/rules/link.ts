import type { Cell } from '../../../core/grid.ts';
import { type Tally, within, without } from '../clues/tally.ts';
import { type Bound, type Link, oppositeOf } from '../proof.ts';

/** What a number and its inputs say of `cells`, or else of all the cells that the inputs leave. */
export function linkOf(tally: Tally, bound: Bound, inputs: readonly Link[], cells?: readonly Cell[]): Link {
  const rest = without(
    tally.cells,
    inputs.flatMap((input) => input.cells),
  );
  const aside = bound === 'least' && cells ? rest.length - cells.length : 0;
  const mines = inputs.reduce((left, input) => left - input.mines, tally.needs - aside);
  return { tally, inputs, cells: cells ?? rest, bound, mines };
}

/** The chain in which each of `others` feeds the hub directly. */
export function starOf(hub: Tally, bound: Bound, others: readonly Tally[]): Link {
  const taken = new Set<Cell>();
  const inputs = others.map((other) => {
    const cells = within(other.cells, hub.cells).filter((cell) => !taken.has(cell));
    for (const cell of cells) taken.add(cell);
    return linkOf(other, oppositeOf(bound), [], cells);
  });
  return linkOf(hub, bound, inputs);
}

/** Every link of a chain, each after its inputs. */
export function linksOf(chain: Link): Link[] {
  return [...chain.inputs.flatMap(linksOf), chain];
}

/** The cells of its number that a link leaves out of account. */
export function cellsAside({ tally, inputs, cells }: Link): Cell[] {
  return without(tally.cells, [...cells, ...inputs.flatMap((input) => input.cells)]);
}

/** Whether a link gives the very number of mines in its cells, and not only a bound. */
export function isExact(link: Link): boolean {
  return cellsAside(link).length === 0 && link.inputs.every(isExact);
}
