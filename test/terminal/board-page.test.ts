import { Chalk } from 'chalk';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/messages/language.ts';
import { BoardPage, shownGameOf } from '../../src/terminal/plain/board-page.ts';
import { endingLines } from '../../src/terminal/plain/ending.ts';
import { helpLines } from '../../src/terminal/plain/help.ts';
import { textWidth } from '../../src/terminal/text-width.ts';
import { coveredCell, halfPlay, openTable } from '../play/support.ts';

test.each(LANGUAGES)(
  'the ruled 9×9 grid stays whole at 80×24 through help and a loss, in %s',
  async (language) => {
    const pages = [];
    const dialogue = { inPlace: true, show: async (page) => pages.push(page({ columns: 80, rows: 24 })) };
    const voice = { dialogue, language, chalk: new Chalk({ level: 0 }), announce: false };
    const { table } = openTable();
    await halfPlay(table);
    const view = new BoardPage(shownGameOf(table.session, language), voice);
    await view.say([helpLines(voice)]);
    await table.round.play({ action: 'open', cell: coveredCell(table.session, true) });
    await table.jobs.settled();
    await view.show(await endingLines(table.round, voice), ['the menu', 'in two lines']);
    const measure = (lines) => ({
      rules: lines.filter((line) => line.startsWith('---|')).length,
      fits: lines.length < 24 && lines.every((line) => textWidth(line) <= 80),
    });
    expect(pages.map(measure)).toEqual(Array(2).fill({ rules: 9, fits: true }));
  },
);
