import { expect, test } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { generate } from '../../src/generator/generate.ts';
import { button, inChromium, linkTo, openPage, PHONE, panel, soon } from './page.ts';

const { layout } = generate({ ...LEVELS.expert, seed: 'frames' });

/** The marks that the sentence speaks of, and the sentence itself, that are not wholly in sight. */
function outOfSight() {
  const isWithin = (inner, outer) => {
    const [part, whole] = [inner, outer].map((node) => node.getBoundingClientRect());
    return (
      part.top >= whole.top &&
      part.bottom <= whole.bottom &&
      part.left >= whole.left &&
      part.right <= whole.right
    );
  };
  const marks = [...document.querySelectorAll('.marks :is(.clue, .region, .lit)')];
  const sentence = document.querySelector('.sentences .current');
  return [
    ...(marks.length === 0 ? ['every mark'] : []),
    ...marks
      .filter((mark) => !isWithin(mark, document.querySelector('.board')))
      .map(({ outerHTML }) => outerHTML),
    ...[document.querySelector('.panel'), document.body].flatMap((box) =>
      isWithin(sentence, box) ? [] : 'the sentence',
    ),
  ];
}

inChromium('frames', () => {
  test('on a narrow phone, each frame is in sight whole; a swipe and a tap step both ways', async () => {
    const page = await openPage({ ...PHONE, viewport: { width: 320, height: 568 }, link: linkTo(layout) });
    await page.keyboard.press('I');
    await button(page, 'Done').waitFor();
    const count = await page.locator('.sentences p').count();
    const touch = async (from, to) => {
      await page.dispatchEvent('.sentences', 'pointerdown', { pointerType: 'touch', clientX: from });
      await page.dispatchEvent('.sentences', 'pointerup', { pointerType: 'touch', clientX: to });
    };
    expect(count).toBeGreaterThan(1);
    for (let number = count; number > 0; number--) {
      await soon(panel(page)).toContain(`(${number}/${count})`);
      await soon(() => page.evaluate(outOfSight)).toEqual([]);
      await touch(100, 200);
    }
    await page.locator('.sentences').tap();
    await soon(panel(page)).toContain(`(2/${count})`);
    await page.keyboard.press('Escape');
    await soon(() => page.locator('.marks').count()).toBe(0);
    await button(page, 'Hint').waitFor();
  });
});
