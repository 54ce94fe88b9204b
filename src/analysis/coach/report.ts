// Where the seconds and the losses of many games went, and what is most worth practising.
import { SKILLS, type Skill } from '../../solver/proof/skill.ts';
import type { Cause } from '../stretches.ts';
import { FEWEST_SAMPLES, isSurelyPositive, meanOf, sumOf, surelyDiffer, surelyExceeds } from './evidence.ts';
import { CAUSES, type GamesTally, type SkillSample } from './tally.ts';
import type { ClickRef } from './timing.ts';

/** The mean thought for one move, in earlier and in later games. */
export interface Trend {
  /** `steady` is any change that may be chance. */
  readonly direction: 'faster' | 'slower' | 'steady';
  readonly earlierMs: number;
  readonly laterMs: number;
}

export interface CauseRow {
  readonly skill: Cause;
  readonly moves: number;
  readonly timeMs: number;
  readonly travelMs: number;
  readonly medianMs: number | null;
  /** Thought a game beyond the player's single-number pace. Only for the harder skills. */
  readonly costMs: number | null;
  readonly mistakes: number;
  readonly losses: number;
  /** Between the earlier and the later half of the games in which it came up. */
  readonly trend: Trend | null;
  /** Between the games before and after the skill was first practised. */
  readonly sincePractice: Trend | null;
}

/** A place in one of the player's games. */
export interface Moment {
  readonly game: string;
  readonly endedAt: number;
  readonly eventIndex: number;
  readonly timeMs: number;
  readonly durationMs: number;
  readonly isMistake: boolean;
}

export interface Finding {
  readonly skill: Skill;
  /** If it is surely slow: what that costs a game, a move's mean thought, and the pace that it is measured against. */
  readonly slow?: { readonly costMs: number; readonly moveMs: number; readonly paceMs: number };
  /** If it surely goes wrong too often. `costMs` is the time of the games that this lost, spread over all. */
  readonly faulty?: { readonly costMs: number; readonly mistakes: number; readonly losses: number };
  readonly moments: readonly Moment[];
}

export interface CoachReport {
  readonly games: number;
  /** The sum of the rows' times. */
  readonly timeMs: number;
  readonly assistedMs: number;
  /** How many more games it takes before anything is claimed. */
  readonly gamesNeeded: number;
  readonly skills: readonly CauseRow[];
  /** The costliest first. */
  readonly findings: readonly Finding[];
}

const FEWEST_GAMES = 10;
const MOST_FINDINGS = 3;
const MOST_MOMENTS = 3;
/** Moments come from so many of the latest games, which the player may still remember. */
const RECENT_GAMES = 50;
const EARLY_MS = 5000;
/** A difference that is sure, but smaller than this, is not worth a player's attention. */
const NOTABLE_RATIO = { slow: 1.25, trend: 1.1 };
/** Losing more than this share of games to one skill is a finding even if other skills go wrong as often. */
const NOTABLE_LOSS_SHARE = 0.1;

/** `practised` has the date on which each skill was first practised. */
export function reportOn(tally: GamesTally, practised: ReadonlyMap<string, number> = new Map()): CoachReport {
  const gamesNeeded = Math.max(0, FEWEST_GAMES - tally.unaidedGames);
  for (const skill of SKILLS)
    tally.causes[skill].samples.sort((one, other) => one.game.endedAt - other.game.endedAt);
  const findings = gamesNeeded > 0 ? [] : SKILLS.flatMap((skill) => findingFor(skill, tally) ?? []);
  const costOf = ({ slow, faulty }: Finding): number => (slow?.costMs ?? 0) + (faulty?.costMs ?? 0);
  return {
    games: tally.games,
    timeMs: tally.timeMs,
    assistedMs: tally.assistedMs,
    gamesNeeded,
    skills: CAUSES.map((cause) => rowFor(cause, tally, practised.get(cause))).filter(
      (row) => row.moves + row.mistakes > 0,
    ),
    findings: findings.sort((one, other) => costOf(other) - costOf(one)).slice(0, MOST_FINDINGS),
  };
}

function rowFor(skill: Cause, tally: GamesTally, practisedAt: number | undefined): CauseRow {
  const { moves, timeMs, travelMs, medianMs, mistakes, losses, samples } = tally.causes[skill];
  const timed = samples.filter((sample) => sample.moves > 0);
  const measured = measurable(samples);
  const hasCost = skill !== 'one-number' && measured.length > 0;
  const unpractised = timed.filter(({ game }) => game.endedAt < (practisedAt ?? -Infinity)).length;
  return {
    ...{ skill, moves, timeMs, travelMs, medianMs, mistakes, losses },
    costMs: hasCost ? Math.round(sumOf(measured.map(excessOf)) / tally.unaidedGames) : null,
    trend: trendOf(timed, timed.length >> 1),
    sincePractice: trendOf(timed, unpractised),
  };
}

type Measured = SkillSample & { readonly paceMs: number };

function measurable(samples: readonly SkillSample[]): Measured[] {
  return samples.filter((sample): sample is Measured => sample.moves > 0 && sample.paceMs !== undefined);
}

function excessOf({ thoughtMs, moves, paceMs }: Measured): number {
  return thoughtMs - moves * paceMs;
}

/** Waits are skewed, so they are compared by their logarithms. No click takes less than this. */
const QUICKEST_MS = 20;

function logOf(ms: number): number {
  return Math.log(Math.max(ms, QUICKEST_MS));
}

function trendOf(samples: readonly SkillSample[], split: number): Trend | null {
  const perMove = samples.map(({ thoughtMs, moves }) => thoughtMs / moves);
  const [earlier, later] = [perMove.slice(0, split), perMove.slice(split)];
  if (Math.min(earlier.length, later.length) < FEWEST_SAMPLES) return null;
  const [earlierMs, laterMs] = [earlier, later].map((times) => Math.round(meanOf(times)));
  const isNotable = Math.max(earlierMs, laterMs) > NOTABLE_RATIO.trend * Math.min(earlierMs, laterMs);
  const isSure = isNotable && surelyDiffer(earlier.map(logOf), later.map(logOf));
  const way = laterMs < earlierMs ? 'faster' : 'slower';
  return { direction: isSure ? way : 'steady', earlierMs, laterMs };
}

function findingFor(skill: Skill, tally: GamesTally): Finding | undefined {
  const slow = slownessOf(skill, tally);
  const faulty = faultsOf(skill, tally);
  if (!slow && !faulty) return undefined;
  const recent = tally.causes[skill].samples.slice(-RECENT_GAMES);
  const mistakes = faulty ? tellingMistakes(tally.causes[skill].samples) : [];
  const waits = slow
    ? momentsOf(recent, 'longest').sort((one, other) => other.durationMs - one.durationMs)
    : [];
  const shownMistakes = mistakes.slice(0, slow ? MOST_MOMENTS - 1 : MOST_MOMENTS);
  const otherWaits = waits.filter(({ game }) => !shownMistakes.some((mistake) => mistake.game === game));
  return { skill, slow, faulty, moments: [...shownMistakes, ...otherWaits].slice(0, MOST_MOMENTS) };
}

/** The latest first, but those of a game's first seconds last: there a quick player clicks about on purpose. */
function tellingMistakes(samples: readonly SkillSample[]): Moment[] {
  const isEarly = ({ timeMs }: Moment): number => Number(timeMs < EARLY_MS);
  return momentsOf(samples, 'lastMistake')
    .reverse()
    .sort((one, other) => isEarly(one) - isEarly(other));
}

function slownessOf(skill: Skill, tally: GamesTally): Finding['slow'] {
  const samples = measurable(tally.causes[skill].samples);
  if (
    !isSurelyPositive(samples.map(({ thoughtMs, moves, paceMs }) => logOf(thoughtMs / moves) - logOf(paceMs)))
  )
    return undefined;
  const moves = sumOf(samples.map((sample) => sample.moves));
  const moveMs = sumOf(samples.map(({ thoughtMs }) => thoughtMs)) / moves;
  const excessMs = sumOf(samples.map(excessOf));
  const paceMs = moveMs - excessMs / moves;
  if (moveMs < NOTABLE_RATIO.slow * paceMs) return undefined;
  return {
    costMs: Math.round(excessMs / tally.unaidedGames),
    moveMs: Math.round(moveMs),
    paceMs: Math.round(paceMs),
  };
}

function faultsOf(skill: Skill, tally: GamesTally): Finding['faulty'] {
  const { moves, mistakes, samples } = tally.causes[skill];
  const lost = samples.flatMap(({ lostMs }) => lostMs ?? []);
  const others = SKILLS.filter((other) => other !== skill).map((other) => tally.causes[other]);
  const otherMistakes = sumOf(others.map((other) => other.mistakes));
  const otherMoves = sumOf(others.map((other) => other.moves));
  // If all skills went wrong alike, the mistakes would be shared as the moves are.
  const fairShare = (moves + mistakes) / (moves + mistakes + otherMoves + otherMistakes);
  const isSure =
    surelyExceeds(mistakes, mistakes + otherMistakes, fairShare) ||
    surelyExceeds(lost.length, tally.unaidedGames, NOTABLE_LOSS_SHARE);
  return isSure
    ? { costMs: Math.round(sumOf(lost) / tally.unaidedGames), mistakes, losses: lost.length }
    : undefined;
}

function momentsOf(samples: readonly SkillSample[], kind: 'longest' | 'lastMistake'): Moment[] {
  return samples.flatMap((sample) => {
    const click: ClickRef | undefined = sample[kind];
    if (!click) return [];
    const [eventIndex, timeMs, durationMs] = click;
    const { id: game, endedAt } = sample.game;
    return { game, endedAt, eventIndex, timeMs, durationMs, isMistake: kind === 'lastMistake' };
  });
}
