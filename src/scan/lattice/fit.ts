// The exact pitch of a lattice, and where its lines fall.
import { clamp } from '../../core/numbers.ts';
import type { Edges } from './edges.ts';
import {
  type Axis,
  eachAxis,
  type Lattice,
  lengthOf,
  type Pair,
  partOf,
  type Ruling,
  type Span,
  spanOf,
} from './lattice.ts';

const HARMONICS = 5;
const PIECES = 6;

/** The ruling that best fits the lines within `spans`, and covers them. Its pitch is within `slack` of `roughPitch`. */
export function fitRuling(
  edges: Edges,
  axis: Axis,
  spans: Pair<Span>,
  roughPitch: number,
  slack: number,
): Ruling {
  const span = wholeSpan(edges, axis, spans[axis]);
  return rulingOf(linesIn(edges, axis, span, spans[1 - axis], roughPitch), span, roughPitch, slack, 0);
}

/** Where there are no lines, the glyphs mark the middles of the cells. */
export function fitGlyphs(edges: Edges, axis: Axis, spans: Pair<Span>, roughPitch: number): Ruling {
  const span = wholeSpan(edges, axis, spans[axis]);
  return rulingOf(centred(edges.profile(axis, span, spans[1 - axis])), span, roughPitch, 0.06, 0.5);
}

function wholeSpan(edges: Edges, axis: Axis, span: Span): Span {
  const length = lengthOf(edges, axis);
  const from = clamp(Math.round(span.from), 0, length - 1);
  return { from, to: clamp(Math.round(span.to), from + 1, length) };
}

/** `lines` peaks once in each cell, `within` of the way across it. */
function rulingOf(
  lines: Float32Array,
  span: Span,
  roughPitch: number,
  slack: number,
  within: number,
): Ruling {
  let pitch = roughPitch;
  // A step moves the farthest line by a sixteenth of a cell, and then by a hundredth.
  const coarse = (roughPitch * roughPitch) / lines.length / 16;
  pitch = bestPitch(lines, pitch, slack * roughPitch, coarse);
  pitch = bestPitch(lines, pitch, coarse, coarse / 6);
  // The first harmonic peaks midway through a boundary's edges, whether they are a line's, a gap's or two bevels'.
  const [cosine, sine] = wave(lines, pitch);
  const offset = Math.atan2(sine, cosine) / (2 * Math.PI) - within;
  const start = span.from + (offset - Math.ceil(offset)) * pitch;
  return { start, pitch, count: Math.ceil((span.to - start) / pitch) };
}

/** The same cells, moved onto the lines that lie near them. Too few cells stay as they are. */
export function refitted(edges: Edges, lattice: Lattice): Lattice {
  const spans = eachAxis((axis) => {
    const { from, to } = spanOf(lattice[axis]);
    return { from: from - 0.2 * lattice[axis].pitch, to: to + 0.2 * lattice[axis].pitch };
  });
  return eachAxis((axis) => {
    const { start, pitch, count } = lattice[axis];
    if (count < 5 || lattice[1 - axis].count < 2) return lattice[axis];
    const fitted = fitRuling(edges, axis, spans, pitch, 0.6 / count);
    return partOf(fitted, Math.round((start - fitted.start) / fitted.pitch), count);
  });
}

/**
 * A boundary runs the whole length of a cell, and a glyph's stroke does not. So each cell's length of edge counts by
 * its weakest piece, which finds faint lines, and by a high power of its mean, which finds the sides of rounded tiles.
 */
function linesIn(edges: Edges, axis: Axis, span: Span, band: Span, pitch: number): Float32Array {
  const lines = new Float32Array(span.to - span.from);
  const piece = pitch / PIECES;
  const weakest = new Float32Array(lines.length);
  const total = new Float32Array(lines.length);
  for (let top = band.from; top + pitch / 2 < band.to; top += pitch) {
    weakest.fill(1);
    total.fill(0);
    for (let at = 0; at < PIECES; at++) {
      addPiece(
        edges.profile(axis, span, { from: top + at * piece, to: top + (at + 1) * piece }),
        weakest,
        total,
      );
    }
    addLength(lines, weakest, total);
  }
  // The root keeps one bold frame from outweighing many faint lines.
  return centred(lines.map(Math.sqrt));
}

function addPiece(profile: Float32Array, weakest: Float32Array, total: Float32Array): void {
  for (let at = 0; at < profile.length; at++) {
    if (profile[at] < weakest[at]) weakest[at] = profile[at];
    total[at] += profile[at];
  }
}

function addLength(lines: Float32Array, weakest: Float32Array, total: Float32Array): void {
  for (let at = 0; at < lines.length; at++) {
    const mean = total[at] / PIECES;
    const cube = mean * mean * mean;
    lines[at] += weakest[at] * weakest[at] + cube * cube;
  }
}

function centred(signal: Float32Array): Float32Array {
  const mean = signal.reduce((sum, value) => sum + value) / signal.length;
  return signal.map((value) => value - mean);
}

function bestPitch(lines: Float32Array, middle: number, reach: number, step: number): number {
  let best = { pitch: middle, power: 0 };
  for (let steps = -Math.floor(reach / step); steps <= reach / step; steps++) {
    const pitch = middle + steps * step;
    let power = 0;
    for (let harmonic = 1; harmonic <= HARMONICS; harmonic++)
      power += Math.hypot(...wave(lines, pitch / harmonic)) ** 2;
    if (power > best.power) best = { pitch, power };
  }
  return best.pitch;
}

/** One term of the Fourier transform. */
function wave(signal: Float32Array, period: number): [cosine: number, sine: number] {
  const turnX = Math.cos((2 * Math.PI) / period);
  const turnY = Math.sin((2 * Math.PI) / period);
  let x = 1;
  let y = 0;
  let cosine = 0;
  let sine = 0;
  for (let at = 0; at < signal.length; at++) {
    cosine += signal[at] * x;
    sine += signal[at] * y;
    const turned = x * turnX - y * turnY;
    y = x * turnY + y * turnX;
    x = turned;
  }
  return [cosine, sine];
}
