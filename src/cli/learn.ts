import type { Lesson } from '../learn/course/lessons.ts';
import type { LearnStart } from '../learn/start.ts';
import type { Skill } from '../solver/proof/skill.ts';
import { EXIT, type Run } from './context.ts';
import { canGoFullScreen, type SettingFlags, withPlayOptions } from './play-options.ts';
import { refuseTogether } from './values.ts';

interface Options extends SettingFlags {
  readonly lesson?: Lesson;
  readonly drill?: Skill;
  readonly plain?: boolean;
  readonly announce?: boolean;
}

export const run: Run<Options> = (options, context) => {
  const { lesson, drill, plain, announce = false } = options;
  refuseTogether(options, 'lesson', 'drill');
  const start: LearnStart | undefined = lesson
    ? { kind: 'lesson', lesson }
    : drill && { kind: 'drill', skill: drill };
  return withPlayOptions(options, context, async (play) => {
    if (!plain && !announce && canGoFullScreen(context)) {
      const { learnFullScreen } = await import('../terminal/screen/full-screen.ts');
      return learnFullScreen(start, play, process);
    }
    const { playPlain } = await import('../terminal/plain/plain-game.ts');
    await playPlain(play, announce, { start });
    return EXIT.done;
  });
};
