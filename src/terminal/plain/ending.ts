// What is said when a game has ended.
import { hasCode } from '../../core/errors.ts';
import { scoreReplay } from '../../core/score.ts';
import { formatShareCode } from '../../formats/text/share-code.ts';
import { describeScore, gameText } from '../../messages/game/index.ts';
import type { Language } from '../../messages/language.ts';
import { plainText } from '../../messages/plain/index.ts';
import { describeEarned } from '../../messages/storage/index.ts';
import { Adviser } from '../../play/adviser.ts';
import type { Session } from '../../play/session.ts';
import type { Keeper } from '../../play/storage/keeper.ts';
import type { Voice } from './board-view.ts';
import { sayEnding } from './spoken.ts';

const LONGEST_UNASKED_CODE = 400;

export async function endingLines(session: Session, keeper: Keeper, voice: Voice): Promise<string[]> {
  const { language, chalk, announce } = voice;
  const { game, replay } = session;
  const text = gameText[language];
  const earned = await keeper.earned(session);
  const isWon = game.status === 'won';
  const verdict = isWon ? chalk.green.bold(text.won) : chalk.red.bold(text.lost);
  return [
    verdict + text.space + (isWon ? describeEarned(earned, language) : ''),
    isWon ? '' : await lossLine(session, voice),
    replay ? describeScore(scoreReplay(replay), language) : '',
    shareLine(session, language, LONGEST_UNASKED_CODE),
    ...(announce ? sayEnding(game, language) : []),
  ]
    .map((line) => line.trimEnd())
    .filter(Boolean);
}

export function shareLine({ game }: Session, language: Language, longest = Infinity): string {
  if (!game.layout) return plainText[language].noCodeYet;
  const code = formatShareCode(game.layout);
  return code.length > longest ? plainText[language].codeTooLong : gameText[language].shareCode(code);
}

async function lossLine(session: Session, { dialogue, language }: Voice): Promise<string> {
  try {
    const loss = await dialogue.busy(gameText[language].thinking, (control) =>
      new Adviser(session).explainLoss(control),
    );
    const { describeLoss } = await import('../../messages/loss/index.ts');
    return loss ? describeLoss(loss, session.setup.board, language) : '';
  } catch (error) {
    if (hasCode(error, 'cancelled')) return '';
    throw error;
  }
}
