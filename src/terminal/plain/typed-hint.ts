// What the plain game prints of a hint, and of the solver's reasons.
import { isOpen } from '../../core/position.ts';
import { presentHint } from '../../messages/hint/index.ts';
import { plainText } from '../../messages/plain/index.ts';
import { describeFrameWithCells } from '../../messages/proof/index.ts';
import { describeOutcome, walkthroughText } from '../../messages/walkthrough/index.ts';
import type { HintPress } from '../../play/adviser.ts';
import type { FrameAction } from '../../play/keys.ts';
import type { BoardPage, Voice } from './board-page.ts';
import { frameLines, showFrame } from './typed-frames.ts';

/** `action` is the step through a proof that was asked for, if it was not a hint. */
export async function showHint(
  pressed: HintPress | undefined,
  action: FrameAction | undefined,
  view: BoardPage,
  voice: Voice,
): Promise<void> {
  const { language } = voice;
  const { position } = view.game;
  const walkthrough = pressed?.walkthrough;
  if (walkthrough) {
    await showFrame(walkthrough, position, voice);
    const { cell, isAtEnd } = walkthrough;
    view.pointAt({ clues: [], mines: [], safe: isAtEnd ? [cell] : [] }, cell);
  } else if (action && action !== 'answer') {
    await view.say([walkthroughText[language].noProof(plainText[language].commands.hint[0])]);
  } else {
    const shown = pressed && presentHint(pressed.hint, pressed.press, position, language);
    if (shown) view.pointAt(shown);
    await view.say(shown?.lines ?? []);
  }
}

/** A watcher sees each frame of a hard proof as the solver comes to it. */
export async function showSolverFrame(
  pressed: HintPress | undefined,
  { game }: BoardPage,
  voice: Voice,
): Promise<void> {
  const walkthrough = pressed?.walkthrough;
  if (!voice.dialogue.inPlace || !walkthrough || walkthrough.skill === 'one-number') return;
  if (isOpen(game.position.cells[walkthrough.cell])) return;
  await voice.dialogue.show((room) =>
    frameLines(walkthrough, game.position, voice, room?.columns ?? Number.POSITIVE_INFINITY),
  );
}

/** What goes under the board after a move of the solver's. Where pages follow each other, that is the whole proof. */
export function solverLines({ hint, walkthrough }: HintPress, { game }: BoardPage, voice: Voice): string[] {
  const { language, dialogue } = voice;
  if (!walkthrough) return presentHint(hint, 3, game.position, language).lines;
  const frames = dialogue.inPlace ? walkthrough.frames.slice(-1) : walkthrough.frames;
  const sentences = frames.map((frame) => describeFrameWithCells(frame, game.position, language));
  return [describeOutcome(walkthrough, language), ...sentences];
}
