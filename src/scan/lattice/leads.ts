// Where a picture repeats itself both across and down, and at what pitch. Windows of every size are tried.
import type { Edges } from './edges.ts';
import { AXES, type Axis, eachAxis, lengthOf, type Pair, type Span } from './lattice.ts';

/** A part of the picture that may hold a board. */
export interface Lead {
  readonly spans: Pair<Span>;
  readonly pitches: Pair<number>;
  /** How strongly it repeats, summed over its windows. */
  readonly weight: number;
}

interface Period {
  readonly pitch: number;
  readonly strength: number;
}

/** A window's side, and the pitches sought in it, in bins. A bin is 1, 2, 4… pixels. */
const WINDOW = 96;
const STRIDE = 48;
const [SHORTEST, LONGEST] = [9, 24];
const WEAKEST = 0.18;
/** A terminal's cell of three characters is nearly this wide. */
const MOST_WIDE = 1.85;
const MOST_TALL = 1.4;
/** The slow swell of a profile is its mean over this many bins to each side. */
const SWELL = 6;

const padded = new Float32Array(WINDOW + 2 * SWELL);

/** The likeliest first. */
export function findLeads(edges: Edges): Lead[] {
  const leads: Lead[] = [];
  for (let bin = 1; 3 * SHORTEST * bin <= Math.min(edges.width, edges.height); bin *= 2) {
    const [columns, rows] = eachAxis((axis) => windowsAlong(lengthOf(edges, axis), bin));
    leads.push(
      ...joined(rows.flatMap((down) => columns.flatMap((across) => leadsIn(edges, [across, down], bin)))),
    );
  }
  return leads.sort((one, other) => other.weight - one.weight);
}

function windowsAlong(length: number, bin: number): Span[] {
  const side = Math.min(length, WINDOW * bin);
  const steps = Math.ceil((length - side) / (STRIDE * bin));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const from = Math.round((step * (length - side)) / Math.max(steps, 1));
    return { from, to: from + side };
  });
}

function leadsIn(edges: Edges, spans: Pair<Span>, bin: number): Lead[] {
  const periodsAlong = (axis: Axis): Period[] =>
    periodsOf(ripples(edges.profile(axis, spans[axis], spans[1 - axis]), bin));
  const acrosses = periodsAlong(0);
  const downs = acrosses.length > 0 ? periodsAlong(1) : [];
  const leads = acrosses.flatMap((across) =>
    downs.flatMap((down): Lead[] => {
      const oblong = Math.abs(Math.log(across.pitch / down.pitch));
      const weight = across.strength * down.strength * Math.max(0.45, 1 - 2 * oblong);
      return oblong < Math.log(across.pitch > down.pitch ? MOST_WIDE : MOST_TALL)
        ? [{ spans, pitches: [across.pitch * bin, down.pitch * bin], weight }]
        : [];
    }),
  );
  return leads.sort((one, other) => other.weight - one.weight).slice(0, 2);
}

/** Turns a profile into bins, a little blurred so that a fractional pitch still matches, and with its slow swell removed. */
function ripples(profile: Float32Array, bin: number): Float32Array {
  const count = Math.floor(profile.length / bin);
  // The first and last bins are repeated, so that every bin has neighbours.
  padded.fill(0);
  for (let at = 0; at < count * bin; at++) {
    const to = SWELL + ((at / bin) | 0);
    if (profile[at] > padded[to]) padded[to] = profile[at];
  }
  padded.fill(padded[SWELL], 0, SWELL).fill(padded[SWELL + count - 1], SWELL + count);
  let swell = 0;
  for (let at = 0; at < 2 * SWELL; at++) swell += padded[at];
  for (let at = SWELL; at < SWELL + count; at++) {
    swell += padded[at + SWELL];
    profile[at - SWELL] = padded[at] / 2 + (padded[at - 1] + padded[at + 1]) / 4 - swell / (2 * SWELL + 1);
    swell -= padded[at - SWELL];
  }
  return profile.subarray(0, count);
}

function periodsOf(signal: Float32Array): Period[] {
  if (isFlat(signal)) return [];
  const longest = Math.min(LONGEST, Math.floor(signal.length / 2.8));
  const periods: Period[] = [];
  let before = 0;
  let peak = selfMatch(signal, SHORTEST - 1);
  let after = selfMatch(signal, SHORTEST);
  for (let lag = SHORTEST; lag <= longest; lag++) {
    before = peak;
    peak = after;
    after = selfMatch(signal, lag + 1);
    if (peak < WEAKEST || peak <= before || peak < after) continue;
    const pitch = lag + (before - after) / (2 * (before - 2 * peak + after));
    // What repeats at a pitch repeats at twice that, so a pitch whose half matches too is likely a multiple.
    const strength =
      0.6 * peak + 0.4 * matchAround(signal, 2 * pitch) - 0.5 * Math.max(0, matchAround(signal, pitch / 2));
    if (strength >= WEAKEST) periods.push({ pitch, strength });
  }
  return periods;
}

function isFlat(signal: Float32Array): boolean {
  for (let at = 0; at < signal.length; at++) if (Math.abs(signal[at]) >= 0.01) return false;
  return true;
}

function matchAround(signal: Float32Array, lag: number): number {
  return Math.max(selfMatch(signal, Math.floor(lag)), selfMatch(signal, Math.ceil(lag)));
}

/** The correlation of a signal with itself, `lag` bins on. */
function selfMatch(signal: Float32Array, lag: number): number {
  let product = 0;
  let energy = 1e-6;
  for (let at = lag; at < signal.length; at++) {
    product += signal[at] * signal[at - lag];
    energy += signal[at] * signal[at] + signal[at - lag] * signal[at - lag];
  }
  return (2 * product) / energy;
}

/** Joins the windows that overlap and agree on the pitch. */
function joined(windows: Lead[]): Lead[] {
  const waiting = new Set(windows.sort((one, other) => other.weight - one.weight));
  const leads: Lead[] = [];
  for (const best of waiting) {
    waiting.delete(best);
    const alike = new Set([...waiting].filter((other) => hasSamePitches(best, other)));
    const members = [best];
    for (const member of members) {
      for (const other of alike) {
        if (!overlap(member, other)) continue;
        members.push(other);
        alike.delete(other);
        waiting.delete(other);
      }
    }
    const spans = eachAxis((axis) => ({
      from: members.reduce((least, { spans }) => Math.min(least, spans[axis].from), Infinity),
      to: members.reduce((most, { spans }) => Math.max(most, spans[axis].to), 0),
    }));
    leads.push({
      spans,
      pitches: best.pitches,
      weight: members.reduce((sum, { weight }) => sum + weight, 0),
    });
  }
  return leads;
}

function hasSamePitches(one: Lead, other: Lead): boolean {
  return AXES.every((axis) => Math.abs(one.pitches[axis] / other.pitches[axis] - 1) < 0.04);
}

function overlap({ spans: one }: Lead, { spans: other }: Lead): boolean {
  return (
    one[0].from < other[0].to &&
    other[0].from < one[0].to &&
    one[1].from < other[1].to &&
    other[1].from < one[1].to
  );
}
