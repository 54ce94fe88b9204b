// Throws random keys, mouse reports, stray bytes and resizes at the full-screen game. It must not crash,
// and the screen that it has painted by changes must be the one that it paints whole.
// Usage: npm run soak:screen [-- INPUTS [SEED]]
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LEVELS } from '../../src/core/board.ts';
import { createRandom } from '../../src/core/random.ts';
import { formatShareCode } from '../../src/formats/text/share-code.ts';
import { generate } from '../../src/generator/generate.ts';
import { LANGUAGES } from '../../src/messages/language.ts';
import { loadSettings } from '../../src/play/storage/settings.ts';
import { playFullScreen } from '../../src/terminal/screen/full-screen.ts';
import { testHost } from '../../test/support/host.ts';
import { memoryStore } from '../../test/support/memory-store.ts';
import { VirtualTerminal } from '../../test/support/virtual-terminal.ts';
import { complaintsIn } from './complaints.ts';

const CHECK_EVERY = 50;
const LETTERS = [...'hjklwasdHJKLeeEffccmnnrr12345puuUiiio!yYvvbt?[]+-x     \r\r\t\x7f\x1a雷？'];
const SEQUENCES = [
  '\x1b',
  '\x1b',
  ...'A B C D H F Z O 5~ 6~ 1;2C 1;5A 12~'.split(' ').map((tail) => `\x1b[${tail}`),
];
const SIZES = ['1 1 0', '2 1 1', '5 5 24', '10 19 846', '60 40 15%', '300 2 40', '0 0'];
const CODE = formatShareCode(generate({ ...LEVELS.beginner, seed: 'soak' }).layout);

const total = Number(process.argv[2] ?? 100_000);
const random = createRandom(process.argv[3] ?? 'screen');
const pick = <Item>(items: readonly Item[]): Item => items[random.below(items.length)];

function mouseReport({ emulator }: VirtualTerminal): string {
  const place = `${random.below(emulator.cols + 2)};${random.below(emulator.rows + 2)}`;
  const button = pick([0, 0, 0, 1, 2, 2, 4]);
  const [press, release] = [`\x1b[<${button};${place}M`, `\x1b[<${button};${place}m`];
  return pick([
    press + release,
    press + release,
    press,
    release,
    `\x1b[<${pick([32, 35, 64, 65, 67, 69])};${place}M`,
  ]);
}

function randomInput(terminal: VirtualTerminal): string | Uint8Array {
  const roll = random.below(1000);
  if (roll < 2) return pick(['q', 'q', '\x03']);
  if (roll < 6) return `\x1b[200~${pick([CODE, CODE.slice(1), '\x1b[2J雷\n'])}\x1b[201~\r`;
  if (roll < 12) return `4${pick(SIZES)}\r`;
  if (roll < 25)
    return Uint8Array.from({ length: 1 + random.below(6) }, () =>
      pick([0x1b, 0x5b, 0x4d, 4 + random.below(252)]),
    );
  if (roll < 350) return mouseReport(terminal);
  return roll < 500 ? pick(SEQUENCES) : pick(LETTERS);
}

async function checkPainting(terminal: VirtualTerminal): Promise<void> {
  const appearance = (): Promise<string> =>
    new Promise((resolve) => terminal.emulator.write('', () => resolve(terminal.appearance.join('\n'))));
  // Nothing can happen between these steps, so both frames are of the same moment.
  terminal.type('');
  const patched = appearance();
  terminal.streams.stdout.emit('resize');
  const whole = appearance();
  if ((await patched) !== (await whole)) throw new Error(`The screen had drifted from:\n${terminal.text}`);
}

const store = memoryStore();
const host = testHost();
const counts = { inputs: 0, resizes: 0, checks: 0, runs: 0 };

/** One run of the game, until it quits or the inputs are used up. A crash rejects. */
async function runOnce(): Promise<void> {
  const terminal = new VirtualTerminal({
    colourBits: pick([1, 4, 8, 24]),
    env: { LANG: pick(['C', 'C.UTF-8', 'C.UTF-8']) },
  });
  const settings = await loadSettings(store, (notice) => console.error(notice));
  const { streams, signals } = terminal;
  const options = {
    streams,
    host,
    store,
    settings,
    language: pick(LANGUAGES),
    notices: [],
    request: { board: settings.board, mode: settings.mode },
  };
  let isRunning = true;
  const ended = playFullScreen(options, signals).finally(() => {
    isRunning = false;
  });
  await terminal.shows(/\S/);
  while (isRunning && counts.inputs < total) {
    host.pass(random.below(400));
    if (random.below(50) > 0) terminal.type(randomInput(terminal));
    else {
      counts.resizes++;
      await (random.below(2)
        ? terminal.resize(80, 24)
        : terminal.resize(2 + random.below(130), 1 + random.below(50)));
    }
    await nextTurn();
    if (++counts.inputs % CHECK_EVERY > 0) continue;
    await checkPainting(terminal);
    counts.checks++;
  }
  signals.emit('SIGTERM');
  await ended;
  if (terminal.isRaw || complaintsIn(terminal.errors).length > 0)
    throw new Error(`The game did not end cleanly. ${terminal.errors}`);
  counts.runs++;
}

while (counts.inputs < total) await runOnce();
const games = (await store.list('games')).length;
console.log(
  `${counts.inputs} inputs, ${counts.resizes} of them resizes, over ${counts.runs} runs and ${games} ended games: ` +
    `no crash, and all ${counts.checks} screens checked were right.`,
);
