import { gameText } from '../../messages/game/index.ts';
import type { SlowJob } from '../../play/jobs.ts';
import type { App } from './app.ts';
import type { Span } from './drawing.ts';
import type { Paragraph } from './panel.ts';

const BAR_WIDTH = 20;

/** A line about the slow work, if there is any. */
export function describeProgress({ look, text, language }: App, job: SlowJob | undefined): Paragraph[] {
  if (!job) return [];
  const { activity, done } = job;
  const filled = Math.floor((done ?? 0) * BAR_WIDTH);
  const percent = `${Math.floor((done ?? 0) * 100)}%`.padStart(5);
  const bar = [
    { text: look.glyphs.played.repeat(filled), tone: 'accent' },
    { text: `${look.glyphs.unplayed.repeat(BAR_WIDTH - filled)}${percent}`, tone: 'faint' },
  ] as const;
  const groups: (readonly Span[])[] = [
    [{ text: `${gameText[language].activities[activity]}…`, tone: 'text' }],
    ...(done === undefined ? [] : [bar]),
    [{ text: text.escapeCancels, tone: 'faint' }],
  ];
  return [{ groups }];
}
