// A proof in the plain game: a page for each frame.
import type { Position } from '../../core/position.ts';
import { plainText } from '../../messages/plain/index.ts';
import { describeOutcome, describePlaceAloud, walkthroughText } from '../../messages/walkthrough/index.ts';
import { isFrameAction } from '../../play/keys.ts';
import type { Walkthrough } from '../../play/walkthrough.ts';
import { cutOutLines, storyboardLines } from '../cut-out.ts';
import { wrapText } from '../text-width.ts';
import type { Voice } from './board-page.ts';
import { readTyped } from './typed.ts';

/** The frame as a picture or, for a screen reader, in words. */
export function frameLines(
  walkthrough: Walkthrough,
  position: Position,
  voice: Voice,
  columns: number,
): string[] {
  const { language, chalk, announce } = voice;
  if (!announce) return cutOutLines(walkthrough, position, { language, chalk, columns });
  const outcome = walkthrough.isAtEnd ? [describeOutcome(walkthrough, language)] : [];
  return [describePlaceAloud(walkthrough, language), ...outcome];
}

/** All the frames from this one on, for a reader who cannot step. */
function remainingFrameLines(
  walkthrough: Walkthrough,
  position: Position,
  voice: Voice,
  columns: number,
): string[] {
  const { language, chalk, announce } = voice;
  if (!announce) return storyboardLines(walkthrough, position, { language, chalk, columns });
  const lines = frameLines(walkthrough, position, voice, columns);
  if (walkthrough.isAtEnd) return lines;
  walkthrough.act('next-frame');
  return [...lines, ...remainingFrameLines(walkthrough, position, voice, columns)];
}

/** Shows the frame on a page of its own, and how to go on. A script is given the rest at once. */
export function showFrame(walkthrough: Walkthrough, position: Position, voice: Voice): Promise<void> {
  const { dialogue, language } = voice;
  const { commands } = plainText[language];
  return dialogue.show((room) => {
    const columns = room?.columns ?? Number.POSITIVE_INFINITY;
    if (!dialogue.isAtKeyboard) return remainingFrameLines(walkthrough, position, voice, columns);
    const { howToStep, howToLeave } = walkthroughText[language];
    const back = commands['previous-frame'][0];
    const how = walkthrough.isAtEnd ? howToLeave(back) : howToStep(back, commands.answer[0]);
    return [...frameLines(walkthrough, position, voice, columns), ...(room ? wrapText(how, columns) : [how])];
  });
}

/** Steps through a proof by itself, until the player goes on from its end or types anything else. */
export async function stepThrough(walkthrough: Walkthrough, position: Position, voice: Voice): Promise<void> {
  const { dialogue, language } = voice;
  for (;;) {
    await showFrame(walkthrough, position, voice);
    const line = dialogue.isAtKeyboard ? await dialogue.ask(plainText[language].choose) : undefined;
    const typed = line === undefined ? undefined : readTyped(line);
    const action = typed?.kind === 'word' ? typed.word : typed?.kind === 'blank' && 'next-frame';
    if (!action || !isFrameAction(action) || (action === 'next-frame' && walkthrough.isAtEnd)) return;
    walkthrough.act(action);
  }
}
