import { LEVELS } from '../../src/core/board.ts';
import { LANGUAGES } from '../../src/messages/language.ts';
import { describeNotice } from '../../src/messages/storage/index.ts';
import { MOST_UNFINISHED } from '../../src/play/storage/journals.ts';

const game = { ...LEVELS.beginner, started: true, savedAt: 0 };
/** Each language's notice, up to the bracket in which it names the game. */
const TOO_MANY_UNFINISHED = LANGUAGES.map(
  (language) =>
    describeNotice({ code: 'oldest-filed', most: MOST_UNFINISHED, game }, language).split(/[(（]/)[0],
);

/** The lines that tell of a fault. A soak leaves more games unfinished than are kept, and is rightly told so. */
export function complaintsIn(stderr: string): string[] {
  return stderr
    .split('\n')
    .filter((line) => line !== '' && !TOO_MANY_UNFINISHED.some((notice) => line.includes(notice)));
}
