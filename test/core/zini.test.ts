import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/core/game.ts';
import { neighboursOf } from '../../src/core/grid.ts';
import { makeLayout } from '../../src/core/layout.ts';
import { forEachGroup, ROLE, rolesOf } from '../../src/core/metrics.ts';
import { HIDDEN } from '../../src/core/position.ts';
import { createRandom } from '../../src/core/random.ts';
import { scoreReplay } from '../../src/core/score.ts';
import { ziniOf, ziniReplay } from '../../src/core/zini.ts';
import { randomLayout } from '../support/mouse-game.ts';

/** The definition, played through the real rules with every premium worked out afresh for each click. */
function plainZini(layout) {
  const { width, height } = layout;
  const game = new Game(layout);
  const roles = rolesOf(layout);
  const openingOf = new Map();
  forEachGroup(layout, roles, ROLE.zero, (zeros) => {
    for (const zero of zeros) openingOf.set(zero, zeros[0]);
  });
  const isCovered = (cell) => game.position.cells[cell] === HIDDEN;
  const covered = (cell, role) =>
    neighboursOf(layout, cell).filter((other) => isCovered(other) && roles[other] === role);
  const premium = (cell) =>
    covered(cell, ROLE.isolated).length +
    new Set(covered(cell, ROLE.zero).map((zero) => openingOf.get(zero))).size -
    covered(cell, ROLE.mine).length -
    (isCovered(cell) && roles[cell] === ROLE.border ? 2 : 1);
  const byColumn = Array.from(roles, (_, index) => (index % height) * width + Math.floor(index / height));
  const numbers = byColumn.filter((cell) => roles[cell] >= ROLE.border);
  let clicks = 0;
  const click = (action, cell) => {
    clicks++;
    game.play({ action, cell });
  };
  while (game.status === 'playing') {
    const premiums = numbers.map(premium);
    const highest = Math.max(...premiums);
    if (highest < 0) {
      click(
        'open',
        byColumn.find((cell) => isCovered(cell) && [ROLE.zero, ROLE.isolated].includes(roles[cell])),
      );
      continue;
    }
    const best = numbers[premiums.indexOf(highest)];
    if (isCovered(best)) click('open', best);
    for (const mine of covered(best, ROLE.mine)) click('flag', mine);
    click('chord', best);
  }
  return clicks;
}

test('small boards, counted by hand', () => {
  expect(ziniOf(makeLayout({ width: 1, height: 1 }, []))).toBe(1);
  // Eight isolated numbers round a mine: open one, flag the mine, chord, then two more chords.
  expect(ziniOf(makeLayout({ width: 3, height: 3 }, [4]))).toBe(5);
});

test('it equals the definition on random boards, and its clicks win with none wasted', () => {
  const side = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(side, side, fc.integer({ min: 0, max: 40 }), fc.nat(), (width, height, percent, seed) => {
      const mines = Math.floor((width * height * percent) / 100);
      const layout = randomLayout({ width, height, mines }, createRandom(`${seed}`));
      const zini = plainZini(layout);
      expect(ziniOf(layout)).toBe(zini);
      expect(scoreReplay(ziniReplay(layout))).toMatchObject({ outcome: 'won', clicks: zini, correctness: 1 });
    }),
  );
});

test('the largest board, as one opening', () => {
  expect(ziniOf(makeLayout({ width: 1000, height: 1000 }, [0]))).toBe(1);
});
