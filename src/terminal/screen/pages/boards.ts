// The pages on which a board is named, or passed on.

import { DemineError } from '../../../core/errors.ts';
import type { Layout } from '../../../core/layout.ts';
import { formatShareCode } from '../../../formats/text/share-code.ts';
import { keyText } from '../../../messages/keys/index.ts';
import { checkRequest } from '../../../play/new-game.ts';
import { parseTypedBoard, parseTypedLayout } from '../../../play/typed-board.ts';
import type { App } from '../app.ts';
import type { GameView } from '../game/game-view.ts';
import { type Paragraph, say } from '../panel.ts';
import { Prompt } from './prompt.ts';
import { TextPage } from './text-page.ts';

export function customSizePrompt(app: App, game: GameView): Prompt {
  return new Prompt(app, {
    title: keyText[app.language].game.custom,
    lines: app.text.askSize,
    answer: async (typed) => {
      const board = parseTypedBoard(typed);
      if (!board) return app.text.notASize;
      checkRequest({ board, ...app.table.dealer.rules });
      await game.begin({ kind: 'board', board });
      return undefined;
    },
  });
}

export function shareCodePrompt(app: App, game: GameView): Prompt {
  return new Prompt(app, {
    title: keyText[app.language].game['enter-code'],
    lines: app.text.askCode,
    answer: async (typed) => {
      const layout = await parseTypedLayout(typed.trim());
      if (!layout) throw new DemineError('bad-code', { fault: 'shape' });
      await game.begin({ kind: 'given', layout });
      return undefined;
    },
  });
}

export function sharePage(app: App, layout: Layout): TextPage {
  const code = formatShareCode(layout);
  const { text, language } = app;
  app.terminal.copy(code);
  const page = new TextPage(app, keyText[language].game.share, (width) => {
    const pieces = code.match(new RegExp(`.{1,${width}}`, 'g')) ?? [];
    return [
      ...say('text', text.share.about),
      [],
      ...pieces.map((piece): Paragraph => [{ text: piece, tone: 'accent' }]),
      [],
      ...say('faint', text.share.copied),
    ];
  });
  page.mouseUse = 'none';
  return page;
}
