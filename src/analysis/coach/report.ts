// Where the seconds and the losses of many games went, and what is most worth practising.
import { SKILLS, type Skill } from '../../solver/proof/skill.ts';
import { CAUSES, type Cause } from '../stretches.ts';
import { surelyExceeds } from './evidence.ts';
import type { Moment } from './moments.ts';
import { type Basis, basisOf, FEWEST_GAMES } from './scope.ts';
import { type Speed, speedOf, type Trend, trendOf } from './speed.ts';
import type { GamesTally } from './tally.ts';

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

export interface Finding {
  readonly skill: Skill;
  /** If it is surely slow: what that costs a game, a move's mean thought, and the pace that it is measured against. */
  readonly slow?: { readonly costMs: number; readonly moveMs: number; readonly paceMs: number };
  /** If it surely goes wrong too often. `costMs` is the time of the games that this lost, spread over all. */
  readonly faulty?: {
    readonly costMs: number;
    readonly mistakes: number;
    /** The mistakes that were not guesses. */
    readonly blunders: number;
    readonly losses: number;
  };
  readonly moments: readonly Moment[];
}

export interface CoachReport extends Basis {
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

const MOST_FINDINGS = 3;
const MOST_MOMENTS = 3;
/** A slow skill that costs less than this share of the costliest finding is not worth naming beside it. */
const TRIFLING_SHARE = 0.1;
const EARLY_MS = 5000;
/** Losing more than this share of games to one skill is a finding even if other skills go wrong as often. */
const NOTABLE_LOSS_SHARE = 0.1;

/** `practised` has the date on which each skill was first practised. */
export function reportOn(tally: GamesTally, practised: ReadonlyMap<string, number> = new Map()): CoachReport {
  const gamesNeeded = Math.max(0, FEWEST_GAMES - tally.unaidedGames);
  for (const skill of SKILLS) tally.of(skill).samples.sort((one, other) => one.endedAt - other.endedAt);
  const speeds = new Map(CAUSES.map((cause) => [cause, speedOf(tally.of(cause).samples)]));
  const findings =
    gamesNeeded > 0 ? [] : SKILLS.flatMap((skill) => findingFor(skill, tally, speeds.get(skill)) ?? []);
  return {
    games: tally.games.length,
    ...basisOf(tally.games),
    timeMs: tally.timeMs,
    assistedMs: tally.assistedMs,
    gamesNeeded,
    skills: CAUSES.map((cause) => rowFor(cause, tally, speeds.get(cause), practised.get(cause))).filter(
      (row) => row.moves + row.mistakes > 0,
    ),
    findings: mostWorthwhile(findings),
  };
}

function mostWorthwhile(findings: readonly Finding[]): Finding[] {
  const costOf = ({ slow, faulty }: Finding): number => (slow?.costMs ?? 0) + (faulty?.costMs ?? 0);
  const leastMs = TRIFLING_SHARE * Math.max(...findings.map(costOf));
  return findings
    .filter((finding) => finding.faulty || costOf(finding) >= leastMs)
    .sort((one, other) => costOf(other) - costOf(one))
    .slice(0, MOST_FINDINGS);
}

function rowFor(skill: Cause, tally: GamesTally, speed?: Speed, practisedAt = -Infinity): CauseRow {
  const { moves, timeMs, travelMs, medianMs, mistakes, losses, samples } = tally.of(skill);
  const firstPractised = samples.findIndex(({ endedAt }) => endedAt >= practisedAt);
  return {
    ...{ skill, moves, timeMs, travelMs, medianMs, mistakes, losses },
    costMs: speed && skill !== 'one-number' ? perGame(speed.excessMs, tally) : null,
    trend: trendOf(samples, samples.length >> 1),
    sincePractice: trendOf(samples, firstPractised),
  };
}

function perGame(totalMs: number, { unaidedGames }: GamesTally): number {
  return Math.round(totalMs / unaidedGames);
}

function findingFor(skill: Skill, tally: GamesTally, speed?: Speed): Finding | undefined {
  const slow = speed?.isSurelySlow
    ? {
        costMs: perGame(speed.excessMs, tally),
        moveMs: Math.round(speed.moveMs),
        paceMs: Math.round(speed.paceMs),
      }
    : undefined;
  const faulty = faultsOf(skill, tally);
  if (!slow && !faulty) return undefined;
  const { longestWaits, lastMistakes } = tally.of(skill);
  const mistakes = faulty ? tellingFirst(lastMistakes.latestFirst()) : [];
  const waits = slow
    ? longestWaits.latestFirst().sort((one, other) => other.durationMs - one.durationMs)
    : [];
  // The moments are shared out as the cost is, but each kind has one.
  const mistakeCount = !slow ? MOST_MOMENTS : faulty && faulty.costMs > slow.costMs ? MOST_MOMENTS - 1 : 1;
  const shownMistakes = mistakes.slice(0, mistakeCount);
  const otherWaits = waits.filter(({ game }) => !shownMistakes.some((mistake) => mistake.game === game));
  return { skill, slow, faulty, moments: [...shownMistakes, ...otherWaits].slice(0, MOST_MOMENTS) };
}

/** Those of a game's first seconds come last: there a quick player clicks about on purpose. */
function tellingFirst(mistakes: readonly Moment[]): Moment[] {
  return mistakes.toSorted((one, other) => Number(one.timeMs < EARLY_MS) - Number(other.timeMs < EARLY_MS));
}

function faultsOf(skill: Skill, tally: GamesTally): Finding['faulty'] {
  const { moves, mistakes, blunders, thrownAway } = tally.of(skill);
  const ofAll = (figure: 'moves' | 'mistakes'): number =>
    SKILLS.reduce((sum, each) => sum + tally.of(each)[figure], 0);
  // If all skills went wrong alike, the mistakes would be shared as the moves are.
  const fairShare = (moves + mistakes) / (ofAll('moves') + ofAll('mistakes'));
  const isSure =
    surelyExceeds(mistakes, ofAll('mistakes'), fairShare) ||
    surelyExceeds(thrownAway.games, tally.unaidedGames, NOTABLE_LOSS_SHARE);
  const costMs = perGame(thrownAway.timeMs, tally);
  return isSure ? { costMs, mistakes, blunders, losses: thrownAway.games } : undefined;
}
