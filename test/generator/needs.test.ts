import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import { generate } from '../../src/generator/generate.ts';
import { logicFor, NEEDS } from '../../src/generator/need.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { SkillFinder } from '../../src/solver/proof/skill-finder.ts';
import { playNaively } from '../support/naive-player.ts';

/** Opens every cell that another skill proves, and tells whether that wins. */
function winsWithout(layout, skill) {
  const game = new Game(layout);
  game.start(layout.start);
  const knownMines = new Set<number>();
  while (game.status === 'playing') {
    const finder = new SkillFinder(game.position, { knownMines });
    const plain = finder.provableWith('one-number');
    const safe = plain.safe.length > 0 ? plain.safe : analyse(game.position).safe;
    const allowed = safe.filter((cell) => finder.skillOf(cell) !== skill);
    if (allowed.length === 0) return false;
    for (const mine of plain.mines) knownMines.add(mine);
    for (const cell of allowed) game.play({ action: 'open', cell });
  }
  return true;
}

const refusal = (code) => expect.objectContaining({ code });

describe('a board that needs a skill', () => {
  it.each(NEEDS)('is finished by logic, but not without %s', (needs) => {
    const generated = generate({ ...LEVELS.intermediate, mines: 50, needs, seed: 'needs' });
    expect(generated).toMatchObject({ mode: 'no-guess', needs, uniform: false });
    expect(generated.layout.mineAt.reduce((sum, mine) => sum + mine)).toBe(50);
    expect(playNaively(generated.layout)).toBe(generated.logic);
    expect(winsWithout(generated.layout, needs)).toBe(false);
    const easier = { single: undefined, pair: 'single', any: 'pair' }[logicFor(needs)];
    if (easier) expect(playNaively(generated.layout, easier)).toBeUndefined();
  });

  it('keeps to the logic cap, on a board too crowded for even draws too', () => {
    for (const mines of [99, 150]) {
      const { layout } = generate({ ...LEVELS.expert, mines, needs: '1-2-1', logic: 'pair', seed: 'cap' });
      expect(playNaively(layout, 'pair')).toBe('pair');
      expect(winsWithout(layout, '1-2-1')).toBe(false);
    }
  });

  it('is the same for the same seed', () => {
    const deal = (index) => generate({ ...LEVELS.beginner, needs: '1-2', seed: 'same', index }).layout;
    expect(deal(0)).toEqual(deal(0));
    expect(deal(0)).not.toEqual(deal(1));
  });

  it('is refused where it cannot be had', () => {
    const ask = (options) => () => generate({ ...LEVELS.beginner, seed: 'no', ...options });
    expect(ask({ needs: 'chain', logic: 'pair' })).toThrow(refusal('needs-more-logic'));
    expect(ask({ needs: 'guess' })).toThrow(refusal('bad-choice'));
    expect(ask({ needs: '1-1', mode: 'safe' })).toThrow(refusal('options-conflict'));
    expect(ask({ needs: '1-1', mines: 0 })).toThrow(refusal('no-board-needs'));
  });
});
