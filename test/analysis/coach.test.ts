import { beforeAll, expect, test } from 'vitest';
import { reportOn } from '../../src/analysis/coach/report.ts';
import { scopesAmong } from '../../src/analysis/coach/scope.ts';
import { GamesTally } from '../../src/analysis/coach/tally.ts';
import { timingOf, timingOfStretches } from '../../src/analysis/coach/timing.ts';
import { stretchesOf } from '../../src/analysis/stretches.ts';
import { LEVELS } from '../../src/core/board.ts';
import { createRandom } from '../../src/core/random.ts';
import {
  describeAverage,
  describeBasis,
  describeFinding,
  describeScope,
} from '../../src/messages/coach/index.ts';
import { formatTiming, parseTiming } from '../../src/play/storage/timing-text.ts';
import { SKILLS } from '../../src/solver/proof/skill.ts';
import { playedGame, replayOf, waitsOf } from '../support/simulated-player.ts';

const GAMES = 150;
let games;

// Each board is judged once, from a real replay. A player is then those stretches with that player's waits.
beforeAll(() => {
  games = Array.from({ length: 40 }, (_, index) => {
    const game = playedGame(`coach ${index}`);
    return { ...game, stretches: stretchesOf(replayOf(game, waitsOf(game, createRandom('judged')))) };
  });
});

function reportFor(
  seed,
  { count = GAMES, slowness = () => 1, change = (stretch) => stretch, practised } = {},
) {
  const random = createRandom(seed);
  const tally = new GamesTally();
  for (let index = 0; index < count; index++) {
    const game = games[index % games.length];
    const waits = waitsOf(game, random, (skill) => slowness(skill, index));
    let endMs = 0;
    const stretches = game.stretches.map((stretch, move) => {
      endMs += waits[move];
      return change({ ...stretch, endMs, durationMs: waits[move] }, random);
    });
    tally.add(
      { ...games[0].layout, id: `game${index}`, endedAt: index, outcome: 'won' },
      timingOfStretches(stretches),
    );
  }
  return reportOn(tally, practised);
}

const slowAt = (weakness) => ({ slowness: (skill) => (skill === weakness ? 2.5 : 1) });
const named = ({ findings }) => findings.map(({ skill }) => skill);
const rowOf = ({ skills }, id) => skills.find(({ skill }) => skill === id);

test.each(SKILLS)('a player who is slow at %s is told that, and nothing else', (skill) => {
  expect(named(reportFor(skill, { count: 400, ...slowAt(skill) }))).toEqual([skill]);
});

test.each(SKILLS.filter((skill) => skill !== 'guess'))(
  'a player who gets %s wrong is told that first',
  (skill) => {
    const change = (stretch, random) =>
      random.below(stretch.cause === skill ? 2 : 1000) === 0 && SKILLS.includes(stretch.cause)
        ? { ...stretch, mistake: stretch.cause }
        : stretch;
    const [first] = reportFor(skill, { count: 400, change }).findings;
    expect([first.skill, first.slow, first.moments[0].isMistake]).toEqual([skill, undefined, true]);
  },
);

test('players with no weakness are told of none', () => {
  const slip = (stretch, random) =>
    random.below(500) === 0 && stretch.cause !== 'opening' ? { ...stretch, mistake: stretch.cause } : stretch;
  const reports = Array.from({ length: 40 }, (_, player) =>
    reportFor(`even ${player}`, { count: 10 + 3 * player, change: slip }),
  );
  expect(reports.flatMap(named)).toEqual([]);
});

test('with too few games nothing is claimed, however plain', () => {
  expect(reportFor('few', { count: 9, ...slowAt('pair') })).toMatchObject({ gamesNeeded: 1, findings: [] });
});

test('the cost is the time beyond the pace, and a moment is a wait for that skill', () => {
  const steady = (stretch) => ({ ...stretch, durationMs: stretch.cause === 'pair' ? 1300 : 300 });
  const report = reportFor('cost', { count: 40, change: steady });
  const { moves, medianMs, costMs } = rowOf(report, 'pair');
  expect([medianMs, costMs]).toEqual([1300, Math.round((moves * 1000) / 40)]);
  expect(report.findings[0].slow).toEqual({ costMs, moveMs: 1300, paceMs: 300 });
  const [{ game, eventIndex }] = report.findings[0].moments;
  expect(games[Number(game.slice(4))].moves[eventIndex].skill).toBe('pair');
});

test('a slow skill that costs a trifle beside another is left to the table', () => {
  const slowness = (skill) => ({ reduction: 40, '1-2': 2.5 })[skill] ?? 1;
  expect(named(reportFor('trifle', { slowness }))).toEqual(['reduction']);
});

test('travel is no thought, and so no cost', () => {
  const far = (stretch) =>
    stretch.cause === 'pair'
      ? { ...stretch, durationMs: stretch.durationMs + 2000, travelMs: 2000 }
      : stretch;
  expect(named(reportFor('far', { change: far }))).toEqual([]);
});

test('a skill that got faster shows it, also from the day that it was practised', () => {
  const slowness = (skill, game) => (skill === 'reduction' && game < 60 ? 3 : 1);
  const report = reportFor('trend', {
    slowness,
    practised: new Map([
      ['reduction', 60],
      ['pair', 60],
    ]),
  });
  const directions = (id) => [rowOf(report, id).trend.direction, rowOf(report, id).sincePractice?.direction];
  expect(['reduction', 'pair', '1-1'].map(directions)).toEqual([
    ['faster', 'faster'],
    ['steady', 'steady'],
    ['steady', undefined],
  ]);
});

test('the report says what its games cannot show, and splits an average game into parts that add up', () => {
  const change = (stretch) => ({ ...stretch, durationMs: 1000, travelMs: 250 });
  const report = reportFor('parts', { count: 20, change });
  expect(describeBasis(report, 'en')).toContain('All are wins');
  const [whole, ...parts] = describeAverage(report, 'en')
    .match(/[\d.]+(?= s)/g)
    .map(Number);
  expect(parts.at(-2)).toBeCloseTo(whole / 4, 0);
  expect(parts.reduce((sum, part) => sum + part)).toBeCloseTo(whole, 0);
});

test('guesses and blunders are told apart', () => {
  const faulty = { costMs: 0, mistakes: 9, blunders: 2, losses: 3 };
  expect(describeFinding({ skill: '1-2', faulty }, { games: 10, skills: [] }, 'en')).toBe(
    'You guessed 7 times beside a cell that this proves safe. You opened 2 mines that this would have shown. That lost 3 games.',
  );
});

test('each level and player with enough games has a report of its own', () => {
  const some = (count, level, owner) => Array(count).fill({ ...LEVELS[level], ...owner });
  const labelsOf = (...parts) => scopesAmong(parts.flat()).map((scope) => describeScope(scope, 'en'));
  const ann = { imported: 'avf', player: 'Ann' };
  expect(labelsOf(some(30, 'expert'))).toEqual(['All games']);
  expect(labelsOf(some(10, 'beginner'), some(9, 'intermediate'), some(30, 'expert'))).toEqual([
    'All games',
    'Expert',
    'Beginner',
  ]);
  const imported = [...some(20, 'expert', ann), ...some(3, 'beginner', { ...ann, player: 'Bo' })];
  expect(labelsOf(some(12, 'beginner'), imported).join(' | ')).toBe(
    'All games | Imported | Imported, Expert | Played in Demine | Ann',
  );
});

test('a timing comes back whole from its text, and no part of the text passes for one', () => {
  const stretches = games[0].stretches.map((stretch, index) =>
    index === 9
      ? { ...stretch, durationMs: 2 ** 40, mistake: 'chain', isBlunder: true, hitMine: true }
      : stretch,
  );
  const timing = timingOfStretches(stretches);
  const text = formatTiming(timing);
  expect(parseTiming(text)).toEqual(timing);
  expect([...text].flatMap((_, length) => parseTiming(text.slice(0, length)) ?? [])).toEqual([]);
});

test('the rows add up to the time played without help', () => {
  const replay = replayOf(
    games[0],
    games[0].moves.map((_, index) => Math.min(index, 1) * 700),
  );
  const { timeMs } = replay.events[20];
  replay.events.splice(20, 0, { timeMs: timeMs - 100, action: 'hint' });
  const tally = new GamesTally();
  tally.add({ id: 'one', endedAt: 0 }, timingOf(replay));
  const report = reportOn(tally);
  expect([report.assistedMs, report.timeMs]).toEqual([700, replay.events.at(-1).timeMs - 700]);
  expect(report.skills.reduce((sum, row) => sum + row.timeMs, 0)).toBe(report.timeMs);
});
