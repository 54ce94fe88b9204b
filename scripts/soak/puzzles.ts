// Has the independent checker go over many puzzles of each skill: npm run soak:puzzles [-- COUNT [SKILL...]]
import { DISGUISES, findPuzzle, TOPICS } from '../../src/learn/puzzles/find.ts';
import { faultsOf } from '../../test/support/puzzle-checker.ts';

const [count = '1000', ...asked] = process.argv.slice(2);

for (const topic of TOPICS.filter((each) => asked.length === 0 || asked.includes(each))) {
  const looks = new Set<string>();
  let unfair = 0;
  for (let index = 0; index < Number(count); index++) {
    const puzzle = findPuzzle({ topic, seed: 'soak', index, disguise: DISGUISES[index % DISGUISES.length] });
    looks.add(puzzle.position.cells.join(''));
    const faults = faultsOf(puzzle);
    if (faults.length === 0) continue;
    unfair++;
    process.exitCode = 1;
    console.log(`  ${topic} ${index}: ${faults.join('; ')}`);
  }
  console.log(`${topic.padEnd(14)} ${count} puzzles, ${looks.size} different, ${unfair} unfair`);
}
