import { describe, expect, it } from 'vitest';
import { Game } from '../../src/core/game.ts';
import { HIDDEN, isOpen } from '../../src/core/position.ts';
import { exampleOf } from '../../src/learn/course/examples.ts';
import { BASICS, CLICKS, Workout } from '../../src/learn/course/exercises.ts';
import { LESSONS, skillTaughtBy } from '../../src/learn/course/lessons.ts';
import { pagesOf } from '../../src/learn/course/pages.ts';
import { findPuzzle } from '../../src/learn/puzzles/find.ts';
import { holds, isCutOff } from '../../src/learn/puzzles/window.ts';
import { framesOf } from '../../src/solver/proof/frames/frames.ts';
import { playNaively } from '../support/naive-player.ts';
import { certainCells, faultsOf } from '../support/puzzle-checker.ts';

describe.each(LESSONS.filter(skillTaughtBy))('the lesson on %s', (lesson) => {
  it('has fair positions of its own skill, whose proofs stay in view', () => {
    for (const page of pagesOf(lesson)) {
      const puzzle = 'example' in page ? exampleOf(page.example) : findPuzzle(page.problem);
      const { position, window, skill, proofs = [] } = puzzle;
      expect([skill, ...faultsOf(puzzle)]).toEqual([skillTaughtBy(lesson)]);
      const spokenOf = proofs
        .flatMap(framesOf)
        .flatMap(({ clues, regions, safe, mines }) => [
          ...clues.map(({ cell }) => cell),
          ...regions.flatMap(({ cells }) => cells),
          ...safe,
          ...mines,
        ]);
      expect(
        spokenOf.filter((cell) => !holds(position, window, cell) || isCutOff(position, window, cell)),
      ).toEqual([]);
    }
  });
});

describe('the first lesson', () => {
  it('asks only for moves that its numbers prove, bar the mine that it shows', () => {
    for (const exercise of BASICS.slice(1, -1)) {
      const workout = new Workout(exercise);
      const { game } = workout;
      const { safe, mines } = certainCells(game.position);
      const { action, cell } = exercise.move;
      const cells = action === 'chord' ? game.chordTargets(cell) : [cell];
      expect(action === 'flag' || exercise.id === 'mine' ? mines : safe).toEqual(
        expect.arrayContaining(cells),
      );
      workout.play(exercise.move);
      expect([workout.outcome, game.status]).toEqual(['done', exercise.id === 'mine' ? 'lost' : 'playing']);
    }
    expect(playNaively({ ...BASICS[0].layout, start: BASICS[0].move.cell })).toBe('single');
  });

  it('takes back a move that it did not ask for', () => {
    const workout = new Workout(BASICS[2]);
    workout.play({ action: 'open', cell: 15 });
    expect([workout.stray, workout.game.status]).toEqual(['action', 'playing']);
  });
});

/** The fewest clicks that clear a board without a guess, by trying every way. */
function fewestClicks({ layout, before }) {
  const seen = new Set();
  for (let ways = [before], clicks = 0; ; clicks++) {
    const longer = [];
    for (const moves of ways) {
      const game = new Game(layout);
      for (const move of moves) game.play(move);
      const { cells } = game.position;
      if (game.status === 'won') return clicks;
      if (seen.has(cells.join())) continue;
      seen.add(cells.join());
      const { safe, mines } = certainCells(game.position);
      const chords = [...cells.keys()].filter(
        (cell) => isOpen(cells[cell]) && game.flagsAround(cell) === cells[cell],
      );
      const options = { open: safe, flag: mines.filter((cell) => cells[cell] === HIDDEN), chord: chords };
      for (const [action, each] of Object.entries(options))
        longer.push(...each.map((cell) => [...moves, { action, cell }]));
    }
    ways = longer;
  }
}

describe.each(CLICKS)('the race $id', (exercise) => {
  it('is won by its own solution, than which none is shorter', () => {
    const workout = new Workout(exercise);
    for (const move of exercise.fewest) workout.play(move);
    expect(workout.outcome).toBe('done');
    expect(fewestClicks(exercise)).toBe(exercise.fewest.length);
  });
});
