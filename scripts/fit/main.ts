// npm run fit [-- guessing|generator]. Every fitted constant, made again from fixed seeds.
import { writeFileSync } from 'node:fs';
import { checkGenerator } from './generator.ts';
import { fitGuessing } from './guessing/main.ts';

const WEIGHTS_FILE = new URL('../../src/solver/guessing/weights.ts', import.meta.url);

const FITS: Readonly<Record<string, () => void>> = {
  generator: () => {
    if (!checkGenerator()) process.exitCode = 1;
  },
  guessing: () => {
    console.log('Playing games out, which takes some minutes.');
    const source = fitGuessing();
    writeFileSync(WEIGHTS_FILE, source);
    console.log(source);
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(FITS, name));
if (unknown === undefined) {
  for (const name of asked.length > 0 ? asked : Object.keys(FITS)) FITS[name]();
} else {
  console.error(`There is no fit "${unknown}"; the fits are ${Object.keys(FITS).join(' and ')}.`);
  process.exitCode = 2;
}
