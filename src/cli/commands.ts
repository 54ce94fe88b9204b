// Every command and its flags. A command's own code is loaded only when it runs.
import { MODE_FILTERS, RESULT_FILTERS, SORTS, SOURCES } from '../analysis/search-terms.ts';
import { LEVEL_NAMES, LOGICS, MODES } from '../core/board.ts';
import { NEEDS } from '../generator/need.ts';
import { LESSONS } from '../learn/course/lessons.ts';
import { THEMES } from '../play/storage/stored-format.ts';
import { EFFORTS } from '../solver/guessing/effort.ts';
import { SKILLS } from '../solver/proof/skill.ts';
import { type CommandSpec, type Flag, SHELLS } from './command-spec.ts';

const BOARD_FLAGS: readonly Flag[] = [
  { syntax: '--level <name>', help: 'level', choices: LEVEL_NAMES },
  { syntax: '--width <W>', help: 'width' },
  { syntax: '--height <H>', help: 'height' },
  { syntax: '--mines <N>', help: 'mines' },
  { syntax: '--density <D>', help: 'density' },
  { syntax: '--mode <mode>', help: 'mode', choices: MODES },
  { syntax: '--logic <kind>', help: 'logic', choices: LOGICS },
  { syntax: '--seed <text>', help: 'seed' },
];
const GROUP_FILTER_FLAGS: readonly Flag[] = [
  { syntax: '--level <name>', help: 'onlyLevel', choices: LEVEL_NAMES },
  { syntax: '--width <W>', help: 'onlyWidth' },
  { syntax: '--height <H>', help: 'onlyHeight' },
  { syntax: '--mines <N>', help: 'onlyMines' },
  { syntax: '--mode <mode>', help: 'onlyMode', choices: MODE_FILTERS },
  { syntax: '--since <date>', help: 'since' },
  { syntax: '--until <date>', help: 'until' },
  { syntax: '--source <source>', help: 'source', choices: SOURCES },
  { syntax: '--player <name>', help: 'onlyPlayer' },
];
const DAILY: Flag = { syntax: '--daily', help: 'daily' };
const NEED: Flag = { syntax: '--needs <skill>', help: 'needs', choices: NEEDS };
const EFFORT: Flag = { syntax: '--effort <level>', help: 'effort', choices: EFFORTS };
const THEME: Flag = { syntax: '--theme <name>', help: 'theme', choices: THEMES };
const JOBS: Flag = { syntax: '--jobs <N>', help: 'jobs' };
const ENCODING: Flag = { syntax: '--encoding <name>', help: 'encoding' };
const JSON_LINES: Flag = { syntax: '--json', help: 'json' };

export const COMMANDS: readonly CommandSpec[] = [
  {
    name: 'play',
    flags: [
      ...BOARD_FLAGS,
      NEED,
      { syntax: '--board <file|code>', help: 'board' },
      DAILY,
      THEME,
      { syntax: '--plain', help: 'plain' },
      { syntax: '--announce', help: 'announce' },
      { syntax: '--question-marks', help: 'questionMarks' },
    ],
    examples: [
      '--level expert',
      '--plain --width 20 --height 12 --density 15%',
      '--daily --level intermediate',
    ],
    load: () => import('./play.ts'),
  },
  {
    name: 'learn',
    flags: [
      { syntax: '--lesson <id>', help: 'lesson', choices: LESSONS },
      { syntax: '--drill <skill>', help: 'drill', choices: SKILLS },
      THEME,
      { syntax: '--plain', help: 'plain' },
      { syntax: '--announce', help: 'announce' },
    ],
    examples: ['learn', 'learn --drill 1-2-1 --plain'],
    load: () => import('./learn.ts'),
  },
  {
    name: 'generate',
    flags: [
      ...BOARD_FLAGS,
      NEED,
      DAILY,
      { syntax: '--count <N>', help: 'count' },
      { syntax: '--start <R,C>', help: 'start' },
      { syntax: '--format <form>', help: 'format', choices: ['text', 'json', 'code'] },
      JOBS,
      JSON_LINES,
    ],
    examples: ['generate --level expert --format code', 'generate --count 100 --seed club --json'],
    load: () => import('./generate.ts'),
  },
  {
    name: 'puzzles',
    flags: [
      { syntax: '--skill <id>', help: 'skill', choices: SKILLS },
      { syntax: '--count <N>', help: 'puzzleCount' },
      { syntax: '--seed <text>', help: 'puzzleSeed' },
      { syntax: '--json', help: 'puzzleJson' },
    ],
    examples: ['puzzles --skill 1-2-1 --count 20 --seed club', 'puzzles --skill chain | demine solve -'],
    load: () => import('./puzzles.ts'),
  },
  {
    name: 'solve',
    operands: ['<file>'],
    flags: [
      { syntax: '--mines <N>', help: 'total' },
      {
        syntax: '--continues <sides>',
        help: 'continues',
        suggestions: ['top', 'bottom', 'left', 'right', 'all'],
      },
      { syntax: '--density <D>', help: 'assumedDensity' },
      EFFORT,
      JSON_LINES,
    ],
    examples: ['solve position.txt', 'solve corner.txt --continues left,bottom', 'solve - --json'],
    load: () => import('./solve.ts'),
  },
  {
    name: 'scan',
    operands: ['<picture>'],
    flags: [
      { syntax: '--mines <N>', help: 'total' },
      { syntax: '--width <W>', help: 'scanWidth' },
      { syntax: '--height <H>', help: 'scanHeight' },
      { syntax: '--box <L,T,W,H>', help: 'box' },
      JSON_LINES,
    ],
    examples: ['scan screenshot.png', 'scan screenshot.png --width 30 --height 16 --box 12,55,480,256'],
    load: () => import('./scan.ts'),
  },
  {
    name: 'simulate',
    flags: [
      ...BOARD_FLAGS.map((flag): Flag => (flag.help === 'mode' ? { ...flag, help: 'simulateMode' } : flag)),
      { syntax: '--games <N>', help: 'games' },
      { syntax: '--first-game <K>', help: 'firstGame' },
      { syntax: '--start <R,C>', help: 'simulateStart' },
      EFFORT,
      { syntax: '--bot <COMMAND>', help: 'bot' },
      { syntax: '--against <PLAYER>', help: 'against' },
      { syntax: '--timeout <SECONDS>', help: 'timeout' },
      { syntax: '--each', help: 'each' },
      { syntax: '--save <FOLDER>', help: 'saveGames' },
      { syntax: '--force', help: 'force' },
      JOBS,
      JSON_LINES,
    ],
    examples: [
      'simulate --level expert --games 10000',
      'simulate --level expert --mode opening --effort fast',
      'simulate --bot "python3 bot.py" --against normal --save differing',
    ],
    load: () => import('./simulate.ts'),
  },
  {
    name: 'review',
    operands: ['[game]'],
    flags: [JSON_LINES],
    examples: ['review', 'review game.avf --json'],
    load: () => import('./review.ts'),
  },
  {
    name: 'replay',
    operands: ['[game]'],
    flags: [{ syntax: '--at <seconds>', help: 'at' }, THEME],
    examples: ['replay', 'replay game.avf'],
    load: () => import('./replay.ts'),
  },
  {
    name: 'info',
    operands: ['<file...>'],
    flags: [JSON_LINES, { syntax: '--csv', help: 'csv' }, ENCODING],
    examples: ['info game.avf', 'info replays --csv > replays.csv'],
    load: () => import('./info.ts'),
  },
  {
    name: 'convert',
    operands: ['<in>', '<out>'],
    flags: [
      { syntax: '--to <format>', help: 'to' },
      { syntax: '--force', help: 'force' },
      { syntax: '--mines <N>', help: 'total' },
      ENCODING,
    ],
    examples: ['convert game.avf game.evf', 'convert game.rmv - --to code'],
    load: () => import('./convert.ts'),
  },
  {
    name: 'stats',
    flags: [...GROUP_FILTER_FLAGS, JSON_LINES],
    examples: ['stats', 'stats --json'],
    load: () => import('./stats.ts'),
  },
  {
    name: 'coach',
    operands: ['[path...]'],
    flags: [...GROUP_FILTER_FLAGS, JSON_LINES],
    examples: ['coach', 'coach replays --level expert'],
    load: () => import('./coach.ts'),
  },
  {
    name: 'history',
    flags: [
      ...GROUP_FILTER_FLAGS,
      { syntax: '--result <result>', help: 'result', choices: RESULT_FILTERS },
      { syntax: '--under <seconds>', help: 'under' },
      { syntax: '--over <seconds>', help: 'over' },
      { syntax: '--sort <key>', help: 'sort', choices: SORTS },
      { syntax: '--reverse', help: 'reverse' },
      { syntax: '--first <N>', help: 'firstListed' },
      { syntax: '--last <N>', help: 'last' },
      JSON_LINES,
      { syntax: '--csv', help: 'csv' },
      { syntax: '--export <file>', help: 'export' },
      { syntax: '--force', help: 'force' },
      { syntax: '--import <path...>', help: 'import' },
      ENCODING,
    ],
    examples: [
      'history --last 20',
      'history --export games.jsonl',
      'history --import replays',
      'history --level expert --sort time --first 10',
    ],
    load: () => import('./history.ts'),
  },
  {
    name: 'web',
    flags: [
      { syntax: '--port <N>', help: 'port' },
      { syntax: '--no-open', help: 'noOpen' },
    ],
    examples: ['web', 'web --port 8080 --no-open'],
    load: () => import('./web.ts'),
  },
  {
    name: 'completion',
    operands: ['<shell>'],
    operandChoices: SHELLS,
    flags: [],
    examples: [
      'completion bash > ~/.local/share/bash-completion/completions/demine',
      'completion fish > ~/.config/fish/completions/demine.fish',
      'completion powershell | Out-String | Invoke-Expression',
    ],
    load: async () => ({ run: (await import('./completion.ts')).runFor(COMMANDS) }),
  },
  {
    name: 'manual',
    flags: [],
    examples: ['manual | man -l -'],
    load: async () => ({ run: (await import('./manual.ts')).runFor(COMMANDS) }),
  },
];
