// A small convolutional network. A layer whose kernel covers its whole input is a dense one, so one kind serves.

/** What a tile may show. `crossed` is a flag that a lost game shows to be wrong; `9` and `other` belong to no board. */
export const SIGNS = [
  ...(['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const),
  ...(['blank', 'flag', 'question', 'mine', 'crossed', 'other'] as const),
];
export type Sign = (typeof SIGNS)[number];

export const GLYPH_SIDE = 16;
/** How strong the ink is, and how red. */
export const GLYPH_CHANNELS = 2;

export interface Layer {
  /** The input is `side` by `side` spots of `inputs` numbers. */
  readonly side: number;
  readonly inputs: number;
  readonly kernel: number;
  readonly stride: number;
  readonly outputs: number;
}

export const LAYERS: readonly Layer[] = [
  { side: GLYPH_SIDE, inputs: GLYPH_CHANNELS, kernel: 4, stride: 2, outputs: 16 },
  { side: 7, inputs: 16, kernel: 3, stride: 2, outputs: 36 },
  { side: 3, inputs: 36, kernel: 3, stride: 1, outputs: 80 },
  { side: 1, inputs: 80, kernel: 1, stride: 1, outputs: SIGNS.length },
];

/** For each layer: its biases, then a row of as many weights for each number under the kernel. */
export type Weights = readonly Float32Array[];

/** For each place of the kernel, the indices of the inputs under it. */
export const WINDOWS = LAYERS.map(({ side, inputs, kernel, stride }): Int32Array[] => {
  const places = (side - kernel) / stride + 1;
  const line = kernel * inputs;
  return Array.from({ length: places * places }, (_, place) => {
    const corner = (Math.floor(place / places) * side + (place % places)) * stride * inputs;
    return Int32Array.from(
      { length: kernel * line },
      (_, at) => corner + Math.floor(at / line) * side * inputs + (at % line),
    );
  });
});

export function createActivations(): Float32Array[] {
  return LAYERS.map(({ outputs }, layer) => new Float32Array(WINDOWS[layer].length * outputs));
}

/** Fills `activations`, and returns the last of them: the chance of each sign. */
export function forward(weights: Weights, glyph: Float32Array, activations: Float32Array[]): Float32Array {
  let input = glyph;
  for (const [layer, output] of activations.entries()) {
    const { outputs } = LAYERS[layer];
    for (const [place, window] of WINDOWS[layer].entries()) {
      weigh(weights[layer], outputs, gather(input, window, outputs), output, place * outputs);
    }
    input = output;
  }
  const most = Math.max(...input);
  let sum = 0;
  for (let sign = 0; sign < input.length; sign++) {
    input[sign] = Math.exp(input[sign] - most);
    sum += input[sign];
  }
  for (let sign = 0; sign < input.length; sign++) input[sign] /= sum;
  return input;
}

/** The inputs under a window that are above 0. Leaving out the rest is the rectifier, and saves most of the work. */
export interface Live {
  count: number;
  readonly values: Float64Array;
  /** Where each is in the input, and where its row of weights starts. */
  readonly spots: Int32Array;
  readonly rows: Int32Array;
}

const WIDEST = Math.max(...WINDOWS.map(([window]) => window.length));
const live: Live = {
  count: 0,
  values: new Float64Array(WIDEST),
  spots: new Int32Array(WIDEST),
  rows: new Int32Array(WIDEST),
};

/** The result is good until the next call. */
export function gather(input: Float32Array, window: Int32Array, outputs: number): Live {
  const { values, spots, rows } = live;
  let count = 0;
  for (let at = 0; at < window.length; at++) {
    const value = input[window[at]];
    if (value <= 0) continue;
    values[count] = value;
    spots[count] = window[at];
    rows[count++] = (at + 1) * outputs;
  }
  live.count = count;
  return live;
}

/** Four units at a time, which keeps the sums in registers. Every layer has a multiple of four. */
function weigh(
  weights: Float32Array,
  outputs: number,
  { count, values, rows }: Live,
  out: Float32Array,
  first: number,
): void {
  for (let unit = 0; unit < outputs; unit += 4) {
    let a = weights[unit];
    let b = weights[unit + 1];
    let c = weights[unit + 2];
    let d = weights[unit + 3];
    for (let at = 0; at < count; at++) {
      const value = values[at];
      const row = rows[at] + unit;
      a += value * weights[row];
      b += value * weights[row + 1];
      c += value * weights[row + 2];
      d += value * weights[row + 3];
    }
    out[first + unit] = a;
    out[first + unit + 1] = b;
    out[first + unit + 2] = c;
    out[first + unit + 3] = d;
  }
}
