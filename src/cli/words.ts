// The words of a command line that are neither flags nor their values, looked at before commander does.
import { closestMatch } from 'leven';
import { LEVEL_NAMES, type Level } from '../core/board.ts';
import { type CommandSpec, LANGUAGE_FLAG, longName } from './command-spec.ts';
import { COMMANDS } from './commands.ts';

const CHINESE_LEVELS: Record<Level, RegExp> = {
  beginner: /^初[级級]$/,
  intermediate: /^中[级級]$/,
  expert: /^高[级級]$/,
};
const SHORTEST_PREFIX = 3;

/** The command that the line names; `undefined` leaves it to the default one. */
export function commandIn(argv: readonly string[]): CommandSpec | undefined {
  const [first] = wordsIn(argv).filter(({ word }) => word !== 'help');
  return COMMANDS.find(({ name }) => name === first?.word);
}

/** `demine expert` and `demine generate expert` stand for `--level expert`. */
export function withLevelFlag(argv: readonly string[]): readonly string[] {
  const command = commandIn(argv);
  if (command && !takesLevelWord(command, argv)) return argv;
  const { word, at } = wordsIn(argv)[command ? 1 : 0] ?? { word: '', at: 0 };
  const level = LEVEL_NAMES.find((name) => name === word.toLowerCase() || CHINESE_LEVELS[name].test(word));
  return level ? argv.toSpliced(at, 1, '--level', level) : argv;
}

/** Not where the word could be a path, as in `history --import beginner expert`. */
function takesLevelWord({ operands, flags }: CommandSpec, argv: readonly string[]): boolean {
  const hasList = flags.some((flag) => flag.syntax.includes('...') && argv.includes(longName(flag)));
  return !operands && !hasList && flags.some((flag) => longName(flag) === '--level');
}

/** The word that stands where a command would, if it is none. */
export function strayWordIn(argv: readonly string[]): string | undefined {
  return commandIn(argv) ? undefined : wordsIn(argv).find(({ word }) => word !== 'help')?.word;
}

/** The known word that was probably meant: one that starts the same, or is a slip or two away. */
export function similarTo(word: string, known: readonly string[]): string | undefined {
  const bare = (text: string): string => text.replace(/^-+/, '');
  const typed = bare(word.toLowerCase().split('=')[0]);
  const names = known.map(bare);
  const longer = names.find((name) => typed.length >= SHORTEST_PREFIX && name.startsWith(typed));
  const near = longer ?? closestMatch(typed, names, { maxDistance: Math.min(2, typed.length >> 1) });
  return near === undefined ? undefined : known[names.indexOf(near)];
}

/** The word after a flag that is not known to stand alone is taken for its value. */
function wordsIn(argv: readonly string[]): { word: string; at: number }[] {
  const switches = ['-h', '--help', '-V', '--version', '--'].concat(
    [LANGUAGE_FLAG, ...COMMANDS.flatMap(({ flags }) => flags)].map(({ syntax }) => syntax),
  );
  const words = [];
  for (let at = 0; at < argv.length; at++) {
    const word = argv[at];
    if (!word.startsWith('-')) words.push({ word, at });
    else if (!switches.includes(word) && !word.includes('=')) at++;
  }
  return words;
}
