// A game's summary as labelled figures, for each front end to lay out.
import type { Overview, TimeShare } from '../../analysis/overview.ts';
import type { Cause } from '../../analysis/stretches.ts';
import type { Board } from '../../core/board.ts';
import type { Score } from '../../core/score.ts';
import { speedFiguresOf } from '../../core/speed-figures.ts';
import { cellLabelOf, percentLabel, rateLabel, secondsLabel } from '../figures.ts';
import type { Catalog, Language } from '../language.ts';
import { causeName, describeEnding } from '../review/index.ts';
import { en, type FigureName } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const overviewText: Catalog<typeof en> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

export interface Figure {
  readonly name: FigureName;
  readonly label: string;
  readonly value: string;
}

/** What can be counted at any point of a game. */
export interface Counters extends Score {
  readonly pathLength: number | null;
}

export interface ShareRow {
  /** None for the row that gathers the smallest. */
  readonly cause?: Cause;
  readonly label: string;
  readonly time: string;
  readonly clicks: string;
  /** The two parts of its bar, as shares of the longest. */
  readonly thought: number;
  readonly travel: number;
}

export interface OverviewPresentation {
  readonly ending: string;
  readonly headline: readonly Figure[];
  readonly shares: readonly ShareRow[];
  readonly waits: readonly { readonly eventIndex: number; readonly time: string; readonly text: string }[];
  readonly details: readonly Figure[];
}

const HEADLINE: readonly FigureName[] = ['time', 'speed', 'efficiency', 'mistakes', 'survival'];
/** The counters to keep beside the board. */
export const RUNNING: readonly FigureName[] = [
  'bbbv',
  'speed',
  'left',
  'right',
  'chords',
  'wasted',
  'path',
  'estimated',
];
const MOST_SHARES = 6;

export function presentOverview(overview: Overview, board: Board, language: Language): OverviewPresentation {
  const text = overviewText[language];
  const { mistakes, guesses, survivalChance, provenShare, zini } = overview;
  const all = figuresOf(language, {
    ...countedValues(overview, board, language),
    mistakes: String(mistakes),
    survival: guesses > 0 && percentLabel(survivalChance),
    proven: provenShare !== null && percentLabel(provenShare),
    scatter: overview.scatter > 0 && String(overview.scatter),
    zini: String(zini),
  });
  const ending = describeEnding(overview, board, language);
  return {
    ending: overview.assisted ? text.assisted(ending) : ending,
    headline: all.filter(({ name }) => HEADLINE.includes(name)),
    shares: shareRows(overview.timeShares, language),
    waits: overview.hesitations.map(({ eventIndex, timeMs, durationMs, cause, cell }) => ({
      eventIndex,
      time: text.seconds(secondsLabel(durationMs)),
      text: text.wait(secondsLabel(timeMs), cellLabelOf(board, cell), causeName(cause, language)),
    })),
    details: all.filter(({ name }) => !HEADLINE.includes(name)),
  };
}

/** The figures that a viewer keeps running. One that the game has, but not yet, is a dash. */
export function presentCounters(counters: Counters, board: Board, language: Language): Figure[] {
  const clicks = [counters.leftClicks, counters.rightClicks, counters.chords].join('/');
  return figuresOf(language, { ...countedValues(counters, board, language), clicks });
}

type Values = Partial<Record<FigureName, string | false>>;

function figuresOf(language: Language, values: Values): Figure[] {
  const labels = Object.entries(overviewText[language].figures) as [FigureName, string][];
  return labels.flatMap(([name, label]) => (values[name] ? { name, label, value: values[name] } : []));
}

function countedValues(counters: Counters, board: Board, language: Language): Values {
  const text = overviewText[language];
  const { bbbv, solvedBbbv, pathLength } = counters;
  const { estimatedMs, rqp, qg, stnb } = speedFiguresOf(board, counters);
  const wholePercent = (share: number | null): string =>
    share === null ? '-' : `${Math.round(share * 100)}%`;
  return {
    time: text.seconds(secondsLabel(counters.timeMs)),
    bbbv: solvedBbbv === bbbv ? String(bbbv) : `${solvedBbbv}/${bbbv}`,
    speed: rateLabel(counters.bbbvPerSecond),
    efficiency: wholePercent(counters.efficiency),
    left: String(counters.leftClicks),
    right: String(counters.rightClicks),
    chords: String(counters.chords),
    wasted: String(counters.clicks - counters.effectiveClicks),
    correctness: wholePercent(counters.correctness),
    path: pathLength !== null && text.pixels(Math.round(pathLength)),
    estimated: estimatedMs === null ? '-' : text.seconds(secondsLabel(estimatedMs)),
    rqp: rateLabel(rqp),
    qg: rateLabel(qg),
    stnb: stnb !== null && rateLabel(stnb),
  };
}

function shareRows(all: readonly TimeShare[], language: Language): ShareRow[] {
  const text = overviewText[language];
  const shares = all.filter(({ timeMs }) => timeMs > 0);
  const named = shares.length > MOST_SHARES ? shares.slice(0, MOST_SHARES - 1) : shares;
  const rest = shares.slice(named.length);
  const sum = (field: Exclude<keyof TimeShare, 'cause'>): number =>
    rest.reduce((total, share) => total + share[field], 0);
  const gathered = {
    cause: undefined,
    clicks: sum('clicks'),
    timeMs: sum('timeMs'),
    travelMs: sum('travelMs'),
  };
  const rows = rest.length > 0 ? [...named, gathered] : named;
  const longest = Math.max(...rows.map(({ timeMs }) => timeMs));
  return rows.map(({ cause, clicks, timeMs, travelMs }) => ({
    cause,
    label: cause ? causeName(cause, language) : text.otherCauses,
    time: text.seconds(secondsLabel(timeMs)),
    clicks: text.clicks(clicks),
    thought: (timeMs - travelMs) / longest,
    travel: travelMs / longest,
  }));
}
