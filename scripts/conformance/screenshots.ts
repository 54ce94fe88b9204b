// Screenshots of other games, against the positions listed in screenshots/expected.json.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePicture } from '../../src/node/decode-picture.ts';
import { outcomeOf, scanOrRefuse } from '../scan/outcome.ts';
import type { Check } from './main.ts';

interface Expected {
  readonly file: string;
  /** Absent for a picture with no board. */
  readonly rows?: readonly string[] | null;
}

export const checkScreenshots: Check = async function* (folder) {
  const list: Expected[] = JSON.parse(readFileSync(join(folder, 'screenshots', 'expected.json'), 'utf8'));
  for (const { file, rows } of list) {
    const picture = await decodePicture(readFileSync(join(folder, 'screenshots', file)));
    const outcome = outcomeOf(scanOrRefuse(picture), rows);
    yield [file, outcome === 'right' ? undefined : outcome];
  }
};
