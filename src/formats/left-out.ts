import { isAssist } from '../core/replay.ts';
import { scoreReplay } from '../core/score.ts';
import type { Content } from './types.ts';
import type { WritableFormat } from './write.ts';

export type LeftOut = 'start' | 'moves' | 'undone' | 'after-loss' | 'help' | 'free-start';

/** What a format cannot keep of a content, where it is something that the user would miss. */
export function leftOutOf(content: Content, format: WritableFormat): LeftOut[] {
  if (content.kind !== 'replay') {
    return (format === 'mbf' || format === 'abf') && content.layout?.start !== undefined ? ['start'] : [];
  }
  if (format === 'demine') return [];
  if (format !== 'evf' && format !== 'rawvf') return ['moves'];
  const { events } = content.replay;
  const leftOut: LeftOut[] = [];
  if (events.some(({ action }) => action === 'undo')) {
    leftOut.push(scoreReplay(content.replay).outcome === 'lost' ? 'after-loss' : 'undone');
  }
  if (events.some(isAssist)) leftOut.push('help');
  else if (events.some(({ action }) => action === 'start')) leftOut.push('free-start');
  return leftOut;
}
