// Checks proofs by trying every placement of mines. It shares nothing with the code that finds them.
import { Game } from '../../src/core/game.ts';
import { distanceBetween, neighboursOf } from '../../src/core/grid.ts';
import { copyPosition, isOpen } from '../../src/core/position.ts';
import { generate } from '../../src/generator/generate.ts';
import { analyse } from '../../src/solver/analyse.ts';

/** Whether some placement meets the clues (and the total, if asked) and agrees with `known`. */
function isPossible(position, clues, usesTotal, known) {
  const covered = [...position.cells.keys()].filter((cell) => !isOpen(position.cells[cell]));
  const rules = clues.map((clue) => ({
    cells: neighboursOf(position, clue).filter((cell) => !isOpen(position.cells[cell])),
    mines: position.cells[clue],
  }));
  const free = [...new Set(rules.flatMap(({ cells }) => cells))].filter((cell) => !known.has(cell));
  if (usesTotal) rules.push({ cells: covered, mines: position.mines });
  const placed = new Map(known);
  const fits = ({ cells, mines }) =>
    cells.filter((cell) => placed.get(cell)).length <= mines &&
    cells.filter((cell) => placed.get(cell) !== false).length >= mines;
  const extend = (index) => {
    if (!rules.every(fits)) return false;
    if (index === free.length) return true;
    const found = [false, true].some((isMine) => placed.set(free[index], isMine) && extend(index + 1));
    placed.delete(free[index]);
    return found;
  };
  return extend(0);
}

export function follows(position, { rule, clues }, known, cell, isMine) {
  if (known.has(cell)) return known.get(cell) === isMine;
  return !isPossible(position, clues, rule === 'total', new Map(known).set(cell, !isMine));
}

const conclusionsOf = ({ safe, mines }) => [
  ...safe.map((cell) => [cell, false]),
  ...mines.map((cell) => [cell, true]),
];

/** What the steps settle, counting only those of their conclusions that follow. */
function settledBy(position, steps, given) {
  const known = new Map(given);
  for (const step of steps) {
    const sound = conclusionsOf(step).filter(([cell, isMine]) =>
      follows(position, step, known, cell, isMine),
    );
    for (const [cell, isMine] of sound) known.set(cell, isMine);
  }
  return known;
}

const premisesOf = (proof) => (proof.supposedSafe ?? []).map((cell) => [cell, false]);

/** The ways in which a proof is unsound or mislabelled. */
export function faultsIn(position, proof) {
  const known = settledBy(position, proof.steps, premisesOf(proof));
  const faults = proof.steps.flatMap((step, index) => {
    const rule = ['single', 'pair', 'group'][Math.min(step.clues.length, 3) - 1];
    return [
      conclusionsOf(step).some(([cell, isMine]) => known.get(cell) !== isMine) &&
        `step ${index} does not follow`,
      step.rule !== 'total' && step.rule !== rule && `step ${index} is no ${step.rule}`,
      step.clues.some((clue) => !isOpen(position.cells[clue])) && `step ${index} cites a covered cell`,
    ];
  });
  const ends = conclusionsOf(proof.steps.at(-1)).some(([cell]) => cell === proof.cell);
  return [...faults, !ends && 'the last step does not settle the cell'].filter(Boolean);
}

/** The steps that settle no cell near a later step's numbers. A long pattern's numbers reach two cells further. */
export function idleStepsIn(position, { steps }) {
  const looksAt = (step, cell) =>
    step.rule === 'total' ||
    step.clues.some((clue) => distanceBetween(position, clue, cell) <= (step.pattern ? 3 : 1));
  const isUsed = (step, index) =>
    conclusionsOf(step).some(([cell]) => steps.slice(index + 1).some((later) => looksAt(later, cell)));
  return steps.slice(0, -1).flatMap((step, index) => (isUsed(step, index) ? [] : `step ${index} is idle`));
}

/** The positions of seeded games in which few cells are safe, which is where the hard proofs are. */
export function* tightPositions(board, games) {
  for (let index = 0; index < games; index++) {
    const { layout } = generate({ ...board, mode: 'opening', seed: 'proofs', index });
    const game = new Game(layout);
    game.start(layout.start);
    while (game.status === 'playing') {
      const { safe } = analyse(game.position);
      if (safe.length > 0 && safe.length <= 3) yield copyPosition(game.position);
      const lucky = game.position.cells.findIndex((state, cell) => !isOpen(state) && !layout.mineAt[cell]);
      for (const cell of safe.length > 0 ? safe : [lucky]) game.play({ action: 'open', cell });
    }
  }
}
