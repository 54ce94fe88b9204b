import type { Page } from 'playwright-core';

/** The times between the frames that a page begins while this work goes on. */
export async function gapsBetweenFrames(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  const watch = await page.evaluateHandle(() => {
    const state = { gaps: [] as number[], isOver: false };
    let last = performance.now();
    const onFrame = (): void => {
      state.gaps.push(performance.now() - last);
      last = performance.now();
      if (!state.isOver) requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
    return state;
  });
  await work();
  return watch.evaluate(async (state) => {
    state.isOver = true;
    // The gap that the work ended in counts too.
    await new Promise(requestAnimationFrame);
    return state.gaps;
  });
}
