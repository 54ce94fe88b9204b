// Reads invented screenshots, in skins and of games that the training never saw: npm run soak:scan [-- COUNT SEED]
import { type Outcome, outcomeOf, scanOrRefuse } from '../scan/outcome.ts';
import { inventShot } from '../scan/shots.ts';

const [count = '200', seed = 'soak'] = process.argv.slice(2);
const tally: Record<Outcome, number> = { right: 0, doubted: 0, refused: 0, misplaced: 0, misread: 0 };

for (let index = 0; index < Number(count); index++) {
  const { picture, rows, label } = await inventShot(seed, index);
  const outcome = outcomeOf(scanOrRefuse(picture), rows);
  tally[outcome]++;
  if (outcome !== 'right') console.log(`${index}: ${outcome} (${label})`);
}
console.log(tally);
