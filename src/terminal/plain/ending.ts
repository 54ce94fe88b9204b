// What is said when a game has ended.
import type { Game } from '../../core/game.ts';
import { formatShareCode } from '../../formats/text/share-code.ts';
import { describeScore, gameText } from '../../messages/game/index.ts';
import type { Language } from '../../messages/language.ts';
import { plainText } from '../../messages/plain/index.ts';
import type { Round } from '../../play/round.ts';
import type { Voice } from './board-page.ts';
import { sayEnding } from './spoken.ts';

const LONGEST_UNASKED_CODE = 400;

export async function endingLines({ session, ending }: Round, voice: Voice): Promise<string[]> {
  if (!ending) return [];
  const { language, chalk, announce } = voice;
  const { game } = session;
  const text = gameText[language];
  const { explainEnding } = await import('../../messages/ending.ts');
  const why = explainEnding(ending, game.position, language);
  const isWon = game.status === 'won';
  return [
    ...(isWon ? [chalk.green.bold(text.won) + text.space + why] : [chalk.red.bold(text.lost), why]),
    describeScore(ending.score, language),
    shareLine(game, language, LONGEST_UNASKED_CODE),
    ...(announce ? sayEnding(game, language) : []),
  ]
    .map((line) => line.trimEnd())
    .filter(Boolean);
}

export function shareLine({ layout }: Game, language: Language, longest = Infinity): string {
  if (!layout) return gameText[language].noCodeYet;
  const code = formatShareCode(layout);
  return code.length > longest ? plainText[language].codeTooLong : plainText[language].shareCode(code);
}
