import type { LearnStart } from '../../../learn/start.ts';
import type { App } from '../app.ts';

/** Opens the course, or one sitting, over the screen that is up. Its code is loaded on first use. */
export async function openLearn(app: App, start: LearnStart | undefined): Promise<void> {
  const { LearnView } = await import('./learn-view.ts');
  app.open(new LearnView(app, start, () => app.unwind()));
}
