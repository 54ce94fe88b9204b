import { checkChoice } from '../core/errors.ts';
import type { Layout } from '../core/layout.ts';
import type { Replay } from '../core/replay.ts';
import { layoutOf, readContent, replayOf } from '../formats/content.ts';
import { writeContent } from '../formats/write.ts';
import { aReplay, type Bytes, someBytes } from './guards.ts';

const REPLAY_FORMATS = ['demine', 'evf', 'rawvf'] as const;

/** The layout in a board or replay file of any supported format, told from its bytes. */
export function readLayout(bytes: Bytes): Layout {
  return layoutOf(readContent(someBytes(bytes)));
}

/** The game in a replay file of any supported format, told from its bytes. */
export function readReplay(bytes: Bytes): Replay {
  return replayOf(readContent(someBytes(bytes)));
}

/** The bytes of a replay file. */
export function writeReplay(replay: Replay, format: (typeof REPLAY_FORMATS)[number] = 'demine'): Uint8Array {
  return writeContent(
    { kind: 'replay', format: 'demine', replay: aReplay(replay) },
    checkChoice('format', format, REPLAY_FORMATS),
  );
}
