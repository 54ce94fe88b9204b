// Where the seconds and the losses of many games went, and what is most worth practising.
import { SKILLS, type Skill } from '../../solver/proof/skill.ts';
import { CAUSES, type Cause } from '../stretches.ts';
import { surelyExceeds } from './evidence.ts';
import { type Basis, basisOf, FEWEST_GAMES } from './scope.ts';
import { type Speed, speedOf, type Trend, trendOf } from './speed.ts';
import type { GamesTally, SkillSample } from './tally.ts';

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
/** Moments come from so many of the latest games, which the player may still remember. */
const RECENT_GAMES = 50;
const EARLY_MS = 5000;
/** Losing more than this share of games to one skill is a finding even if other skills go wrong as often. */
const NOTABLE_LOSS_SHARE = 0.1;

/** `practised` has the date on which each skill was first practised. */
export function reportOn(tally: GamesTally, practised: ReadonlyMap<string, number> = new Map()): CoachReport {
  const gamesNeeded = Math.max(0, FEWEST_GAMES - tally.unaidedGames);
  for (const skill of SKILLS)
    tally.of(skill).samples.sort((one, other) => one.game.endedAt - other.game.endedAt);
  const speeds = new Map(CAUSES.map((cause) => [cause, speedOf(tally.of(cause).samples)]));
  const findings =
    gamesNeeded > 0 ? [] : SKILLS.flatMap((skill) => findingFor(skill, tally, speeds.get(skill)) ?? []);
  const costOf = ({ slow, faulty }: Finding): number => (slow?.costMs ?? 0) + (faulty?.costMs ?? 0);
  return {
    games: tally.games.length,
    ...basisOf(tally.games),
    timeMs: tally.timeMs,
    assistedMs: tally.assistedMs,
    gamesNeeded,
    skills: CAUSES.map((cause) => rowFor(cause, tally, speeds.get(cause), practised.get(cause))).filter(
      (row) => row.moves + row.mistakes > 0,
    ),
    findings: findings.sort((one, other) => costOf(other) - costOf(one)).slice(0, MOST_FINDINGS),
  };
}

function rowFor(skill: Cause, tally: GamesTally, speed?: Speed, practisedAt = -Infinity): CauseRow {
  const { moves, timeMs, travelMs, medianMs, mistakes, losses, samples } = tally.of(skill);
  const timed = samples.filter((sample) => sample.moves > 0);
  const firstPractised = timed.findIndex(({ game }) => game.endedAt >= practisedAt);
  return {
    ...{ skill, moves, timeMs, travelMs, medianMs, mistakes, losses },
    costMs: speed && skill !== 'one-number' ? perGame(speed.excessMs, tally) : null,
    trend: trendOf(timed, timed.length >> 1),
    sincePractice: trendOf(timed, firstPractised),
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
  const { samples } = tally.of(skill);
  const mistakes = faulty ? tellingMistakes(samples) : [];
  const waits = slow
    ? momentsOf(samples, 'longest').sort((one, other) => other.durationMs - one.durationMs)
    : [];
  // The moments are shared out as the cost is, but each kind has one.
  const mistakeCount = !slow ? MOST_MOMENTS : faulty && faulty.costMs > slow.costMs ? MOST_MOMENTS - 1 : 1;
  const shownMistakes = mistakes.slice(0, mistakeCount);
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

function faultsOf(skill: Skill, tally: GamesTally): Finding['faulty'] {
  const { moves, mistakes, blunders, samples } = tally.of(skill);
  const lost = samples.filter(({ lostMs }) => lostMs !== undefined);
  const ofAll = (figure: 'moves' | 'mistakes'): number =>
    SKILLS.reduce((sum, each) => sum + tally.of(each)[figure], 0);
  // If all skills went wrong alike, the mistakes would be shared as the moves are.
  const fairShare = (moves + mistakes) / (ofAll('moves') + ofAll('mistakes'));
  const isSure =
    surelyExceeds(mistakes, ofAll('mistakes'), fairShare) ||
    surelyExceeds(lost.length, tally.unaidedGames, NOTABLE_LOSS_SHARE);
  const lostTotalMs = lost.reduce((sum, { lostMs = 0 }) => sum + lostMs, 0);
  return isSure
    ? { costMs: perGame(lostTotalMs, tally), mistakes, blunders, losses: lost.length }
    : undefined;
}

/** From the latest games that have one. */
function momentsOf(samples: readonly SkillSample[], kind: 'longest' | 'lastMistake'): Moment[] {
  const recent = samples.filter((sample) => sample[kind]).slice(-RECENT_GAMES);
  return recent.flatMap(({ game: { id: game, endedAt }, [kind]: click }) => {
    if (!click) return [];
    const [eventIndex, timeMs, durationMs] = click;
    return { game, endedAt, eventIndex, timeMs, durationMs, isMistake: kind === 'lastMistake' };
  });
}
