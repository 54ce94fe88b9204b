// Makes src/scan/glyphs/weights.json from tiles that it draws itself: `npm run train-scan [-- EXAMPLES ROUNDS]`.
import { writeFileSync } from 'node:fs';
import { createActivations, forward, type Weights } from '../../src/scan/glyphs/network.ts';
import { createDice } from './dice.ts';
import { drawExamples, type Example } from './examples.ts';
import { Learner } from './learner.ts';

const [examples = 90_000, rounds = 4] = process.argv.slice(2).map(Number);
const BATCH = 48;
const FASTEST_RATE = 0.004;

async function draw(seed: string, count: number): Promise<Example[]> {
  const drawn: Example[] = [];
  for (let sheet = 0; drawn.length < count; sheet++)
    drawn.push(...(await drawExamples(createDice(seed, sheet))));
  return drawn;
}

function accuracy(weights: Weights, test: readonly Example[]): string {
  const activations = createActivations();
  const right = test.filter(({ glyph, sign }) => {
    const chances = forward(weights, glyph, activations);
    return chances[sign] === Math.max(...chances);
  });
  return `${((100 * right.length) / test.length).toFixed(2)}%`;
}

/** Each weight as a byte, with one scale for each layer. */
function packed(weights: Weights): { scale: number; bytes: string }[] {
  return weights.map((layer) => {
    const scale = layer.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
    const bytes = Uint8Array.from(layer, (weight) => 128 + Math.round(weight / scale));
    return { scale, bytes: Buffer.from(bytes).toString('base64') };
  });
}

const report = (text: string): void => console.log(`${Math.round(process.cpuUsage().user / 1e6)} s: ${text}`);
const [lessons, test] = [await draw('lessons', examples), await draw('test', 3000)];
report(`drew ${lessons.length} tiles`);
const dice = createDice('order');
const learner = new Learner(dice);
const steps = Math.floor(lessons.length / BATCH);
for (let round = 0; round < rounds; round++) {
  const order = lessons.map((example) => ({ example, key: dice.between(0, 1) }));
  order.sort((one, other) => one.key - other.key);
  for (let step = 0; step < steps; step++) {
    const done = (round + step / steps) / rounds;
    const batch = order.slice(step * BATCH, (step + 1) * BATCH).map(({ example }) => example);
    learner.learn(batch, FASTEST_RATE * Math.min(1 - done, 0.05 + 30 * done));
  }
  report(`${accuracy(learner.weights, test)} of other tiles named rightly`);
}
const target = new URL('../../src/scan/glyphs/weights.json', import.meta.url);
writeFileSync(target, `${JSON.stringify(packed(learner.weights), null, 2)}\n`);
