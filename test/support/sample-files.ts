import type { Board } from '../../src/core/board.ts';
import { readContent } from '../../src/formats/content.ts';
import { WRITABLE_FORMATS, writeContent } from '../../src/formats/write.ts';
import {
  buildAvf,
  buildEvfs,
  buildMvf,
  buildOldEvf,
  buildOldMvf,
  buildRawvf,
  buildRmv,
} from './foreign-files.ts';
import { type MouseGame, mouseGame } from './mouse-game.ts';

export const CLASSIC_BEGINNER: Board = { width: 8, height: 8, mines: 10 };

/** One game in every replay format and version of other programs, by file name. */
export function foreignReplays(game: MouseGame): Map<string, Uint8Array> {
  return new Map([
    ['arbiter.avf', buildAvf(game)],
    ['freesweeper.avf', buildAvf(game, { version: 0 })],
    ...[1, 2].map((version) => [`v${version}.rmv`, buildRmv(game, version)] as const),
    ...[0, 1, 2, 3].map((version) => [`v${version}.evf`, buildOldEvf(game, version)] as const),
    ['bundle.evfs', buildEvfs([buildOldEvf(game, 3), buildOldEvf(game, 2)])],
    ...[0, 2005, 2006, 2007, 2008].map((year) => [`${year}.mvf`, buildMvf(game, year)] as const),
    ...(['0.96', '0.76', '0.75'] as const).map(
      (version) => [`${version}.mvf`, buildOldMvf(game, version)] as const,
    ),
    ['text.rawvf', buildRawvf(game)],
  ]);
}

/** A small file of every format that is read, by file name. */
export function sampleFiles(seed: string): Map<string, Uint8Array> {
  const game = mouseGame(CLASSIC_BEGINNER, seed);
  const content = readContent(buildAvf(game));
  const written = WRITABLE_FORMATS.map(
    (format) => [`ours.${format}`, writeContent(content, format)] as const,
  );
  const position = new TextEncoder().encode('mines: 2\n01..\n01F.\n01..\n');
  return new Map([...foreignReplays(game), ...written, ['position.txt', position]]);
}
