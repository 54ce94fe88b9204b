import { describeBoard, gameText } from '../messages/game/index.ts';
import type { Language } from '../messages/language.ts';
import { describeDemands } from '../messages/needs.ts';
import type { Session } from '../play/session.ts';

/** `Expert 30×16/99, no-guess, daily 2026-03-01, assisted` */
export function titleOf({ setup, mode, assisted }: Session, language: Language): string {
  const text = gameText[language];
  const parts = [
    describeBoard(setup.board, mode, language),
    ...describeDemands(setup.deal ?? {}, language),
    setup.daily && text.daily(setup.daily),
    assisted && text.assisted,
  ];
  return parts.filter(Boolean).join(text.comma);
}
