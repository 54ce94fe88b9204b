// Fits the network's weights by back-propagation, with Adam.
import {
  createActivations,
  forward,
  gather,
  LAYERS,
  type Weights,
  WINDOWS,
} from '../../src/scan/glyphs/network.ts';
import type { Dice } from './dice.ts';
import type { Example } from './examples.ts';

/** The share of each label that is spread over the other signs, so that the network is never too sure. */
const SMOOTHING = 0.01;
const DECAY = 0.05;

export class Learner {
  readonly weights: Weights;
  readonly #gradients: Weights;
  readonly #means: Weights;
  readonly #squares: Weights;
  readonly #activations = createActivations();
  readonly #errors = createActivations();
  #steps = 0;

  constructor(dice: Dice) {
    this.weights = LAYERS.map(({ kernel, inputs, outputs }) => {
      const fanIn = kernel * kernel * inputs;
      const reach = Math.sqrt(6 / fanIn);
      const first = (_: unknown, at: number): number => (at < outputs ? 0 : dice.between(-reach, reach));
      return Float32Array.from({ length: (fanIn + 1) * outputs }, first);
    });
    const zeros = (): Weights => this.weights.map(({ length }) => new Float32Array(length));
    [this.#gradients, this.#means, this.#squares] = [zeros(), zeros(), zeros()];
  }

  learn(batch: readonly Example[], rate: number): void {
    for (const example of batch) this.#addGradient(example);
    this.#steps++;
    const step = (rate * Math.sqrt(1 - 0.99 ** this.#steps)) / (1 - 0.9 ** this.#steps);
    for (const [layer, weights] of this.weights.entries()) {
      const [gradients, means, squares] = [this.#gradients[layer], this.#means[layer], this.#squares[layer]];
      for (let at = 0; at < weights.length; at++) {
        // The tiny terms keep idle numbers from becoming subnormal, which is very slow.
        means[at] += 0.1 * (gradients[at] + 1e-20 - means[at]);
        squares[at] += 0.01 * (gradients[at] * gradients[at] + 1e-12 - squares[at]);
        weights[at] -= (step * means[at]) / Math.sqrt(squares[at]) + rate * DECAY * weights[at];
      }
      gradients.fill(0);
    }
  }

  #addGradient({ glyph, sign }: Example): void {
    const chances = forward(this.weights, glyph, this.#activations);
    const last = LAYERS.length - 1;
    for (let other = 0; other < chances.length; other++) {
      this.#errors[last][other] =
        chances[other] - (other === sign ? 1 - SMOOTHING : 0) - SMOOTHING / chances.length;
    }
    for (let layer = last; layer >= 0; layer--) {
      this.#errors[layer - 1]?.fill(0);
      this.#passBack(layer, this.#activations[layer - 1] ?? glyph);
    }
  }

  #passBack(layer: number, input: Float32Array): void {
    const { outputs } = LAYERS[layer];
    const [weights, gradients, errors] = [this.weights[layer], this.#gradients[layer], this.#errors[layer]];
    const earlier: Float32Array | undefined = this.#errors[layer - 1];
    for (const [place, window] of WINDOWS[layer].entries()) {
      const { count, values, spots, rows } = gather(input, window, outputs);
      for (let unit = 0; unit < outputs; unit++) {
        const error = errors[place * outputs + unit];
        // A unit that the rectifier shut has no error, and most are shut.
        if (error === 0) continue;
        gradients[unit] += error;
        for (let at = 0; at < count; at++) gradients[rows[at] + unit] += values[at] * error;
        if (earlier)
          for (let at = 0; at < count; at++) earlier[spots[at]] += weights[rows[at] + unit] * error;
      }
    }
  }
}
