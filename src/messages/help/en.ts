import { NEEDS } from '../../generator/need.ts';
import { SKILLS } from '../../solver/proof/skill.ts';
import { excerpt } from '../figures.ts';

export type HelpText = typeof en;

export const en = {
  about: 'Minesweeper that never makes you guess, explains every deduction and reviews every game.',
  usage: '[command] [options]',
  optionsWord: '[options]',
  /** By commander's own headings. */
  titles: { 'Global Options:': 'Options for every command:', 'Examples:': 'Examples:' } as Record<
    string,
    string
  >,
  overview: [
    '  demine                   Play, or go on with the last game',
    '  demine expert            Play 30×16 with 99 mines',
    '  demine review            See which moves of the last game were guesses',
    '  demine learn             Learn to play, or to play better',
    '  demine play --help       List the board options',
  ],
  commands: {
    play: {
      about: 'Play, full screen or line by line (the default command)',
      captions: [
        'An expert board that never needs a guess',
        'Any size, line by line',
        "Today's board, the same for everyone",
      ],
    },
    learn: {
      about: 'Take lessons, solve puzzles and practise your own mistakes',
      captions: ['The course, from the first click to Expert', 'Ten puzzles on one pattern, line by line'],
    },
    generate: {
      about: 'Print mine layouts',
      captions: ['A share code for a no-guess expert board', 'The same 100 boards on any machine'],
    },
    puzzles: {
      about: 'Print puzzles from real play, with their answers, as JSON',
      captions: ['The same 20 puzzles on any machine', 'One puzzle, with its proof'],
    },
    solve: {
      about: 'Find the certain cells, the odds and the next move for a position or a screenshot',
      captions: [
        'The board with its odds, and a proof',
        'The top right corner of a larger board',
        'Answer each JSON record on standard input, for a bot',
      ],
    },
    scan: {
      about: 'Print the position in a screenshot of another Minesweeper (PNG or JPEG)',
      captions: [
        'The position as text, and the cells to check',
        'Set the grid by hand, where it was not found',
      ],
    },
    simulate: {
      about: 'Let the solver or your bot play many games, and report the win rate',
      captions: [
        'Classic expert: a safe first click in a corner',
        'Modern expert: the first click is an opening',
        'Your bot and the solver on the same boards, keeping the games that differ',
      ],
    },
    review: {
      about: 'Judge each move of a replay file or a game in the history',
      captions: ['The last finished game', 'A replay from another program, as JSON'],
    },
    replay: {
      about: 'Watch a replay file or a game in the history',
      captions: ['The last finished game', 'A replay from another program'],
    },
    info: {
      about: 'Show the size, metrics and result of files or whole folders',
      captions: ['One file', 'A folder, as a spreadsheet'],
    },
    convert: {
      about: 'Write a board, position or replay in another format',
      captions: ['The format follows the extension', "A replay's board as a share code"],
    },
    stats: {
      about: 'Show records for each board and mode',
      captions: ['As a table', 'For a script'],
    },
    coach: {
      about: 'Say where your seconds and losses go, and what to practise',
      captions: ['All your games, own and imported', 'The Expert games in a folder, without importing them'],
    },
    history: {
      about: 'List and find games, import replays, or move the history to another Demine',
      captions: [
        'The list, with ids for review and replay',
        'All games in one file, for the browser game or a backup',
        'Every replay in that folder, with statistics of their own',
        'The ten fastest Expert wins',
      ],
    },
    web: {
      about: 'Serve the browser game on this computer',
      captions: ['Serve it and open the browser', 'On a port of your choice, without opening anything'],
    },
    completion: {
      about: 'Print the Tab completion script for bash, zsh, fish or powershell',
      captions: ['Install it for bash', 'Install it for fish', 'Put this line in your PowerShell profile'],
    },
    manual: {
      about: 'Print the man page',
      captions: ['Read all the help on one page'],
    },
  },
  flags: {
    at: 'Open just before the move made at this time',
    help: 'Show help',
    version: 'Show the version',
    lang: 'en, zh-Hans or zh-Hant (default: the setting, then the locale)',
    json: 'Print one JSON object a line',
    csv: 'Print CSV, for a spreadsheet',
    level: 'beginner (9×9/10, the default), intermediate (16×16/40) or expert (30×16/99)',
    width: 'Columns, 1 to 1000',
    height: 'Rows, 1 to 1000',
    mines: 'Mines, from 0 to one less than the cells',
    density: 'Mines as a share of the cells: 1/6 (the default), 0.2 or 20%',
    mode: 'no-guess (the default: logic alone wins), opening (the first click is a zero), safe (it is no mine) or raw (it may be)',
    logic: 'The hardest reasoning a no-guess board may need: single, pair or any (the default)',
    needs: `A skill that the no-guess board cannot be finished without: ${NEEDS.join(', ')}`,
    skill: `The skill to ask for (default: each in turn): ${SKILLS.join(', ')}`,
    lesson: 'Go straight to a lesson: basics, a skill, fifty-fifty or clicks',
    drill: `Go straight to puzzles on a skill: ${SKILLS.join(', ')}`,
    puzzleCount: 'How many puzzles (default 1)',
    puzzleSeed: 'The same seed and skill give the same puzzles',
    puzzleJson: 'Changes nothing: puzzles are always JSON',
    seed: 'The same seed, options and first click give the same board',
    daily: "The UTC day's no-guess board for the level",
    board: 'Play the layout of a file, a share code or a link',
    plain: 'Play line by line, by typing coordinates',
    announce: 'For screen readers: sentences in place of the grid',
    questionMarks: 'Let a flag turn into a question mark before it is cleared',
    theme: 'classic, dark, light or colour-blind',
    count: 'How many boards (default 1)',
    start: 'The first click, as row,column (default: the centre)',
    format: 'text (the default), json or code',
    jobs: 'How many threads to use; the result is the same with any number',
    total: "The board's mine total, or unknown; it overrides the position's own",
    continues: 'The grid is part of a board that goes on at top, bottom, left, right (with commas) or all',
    scanWidth: 'Columns, to set the grid by hand',
    scanHeight: 'Rows, to set the grid by hand',
    box: "With those, the board's left, top, width and height in pixels",
    assumedDensity: 'With no total, the share of mines that the odds suppose (default 20%)',
    effort: 'How hard to think about a guess: fast, normal (the default) or deep',
    games: 'How many games (default 1000)',
    firstGame: 'The number of the first game (default 1), to split a run over machines',
    simulateMode: 'safe (the default), opening, raw or no-guess',
    simulateStart: 'The first click, as row,column (default 1,1 for safe and raw, else 4,4)',
    bot: 'A program plays in the place of the solver: it reads positions and writes moves, a JSON line each',
    against: 'A rival plays the same boards: fast, normal, deep or a command',
    timeout: 'The longest that a bot may take over a turn (default 10)',
    each: 'Print a line for each game',
    saveGames: 'Save lost games as replays; with --against, the games that only one player won',
    to: 'The format to write, if the extension does not tell: demine, evf, rawvf, mbf, abf, mine, tatham, text, json or code',
    encoding: "The encoding of players' names in old files, such as gbk or big5 (default: a guess)",
    force: 'Overwrite the file if it exists',
    onlyLevel: 'Only beginner, intermediate or expert',
    onlyWidth: 'Only boards this wide',
    onlyHeight: 'Only boards this high',
    onlyMines: 'Only boards with this many mines',
    onlyMode: 'Only no-guess, opening, safe, raw, given or daily',
    since: 'Only from this year, month or day on, like 2026-03-01',
    until: 'Only up to the end of this year, month or day',
    source: 'demine (played here) or imported (from replay files)',
    onlyPlayer: 'Only imported games whose player has this in their name',
    result: 'Only won, lost, abandoned or ranked (wins that count for records)',
    under: 'Only games that took less than this',
    over: 'Only games that took at least this',
    sort: 'date (the default), time, 3bv/s, 3bv, level, mode, result or source',
    reverse: 'List in the opposite order',
    firstListed: 'List only the first N games',
    last: 'List only the last N games',
    import: 'Add replay files, folders of them or an exported history, skipping games already here',
    export: 'Write every game to one file',
    port: 'The port on 127.0.0.1',
    noOpen: 'Do not open the browser',
  },
  complaints: {
    unknownOption: (option: string, similar: string | undefined, helpCall: string) =>
      `There is no option ${excerpt(option)}; ${similar ? `did you mean ${similar}?` : `"${helpCall}" lists them.`}`,
    missingValue: (option: string, helpCall: string) => `${option} needs a value; see "${helpCall}".`,
    missingOperand: (operand: string, helpCall: string) =>
      `The argument <${operand}> is missing; see "${helpCall}".`,
    extraOperands: (helpCall: string) => `There are too many arguments; see "${helpCall}".`,
    bareFile: (word: string) =>
      `"${excerpt(word)}" needs a command before it: review for a replay, solve for a position or a screenshot, or --board to play a layout, a share code or a link.`,
    unknownCommand: (word: string, similar: string | undefined, commands: readonly string[]) =>
      `There is no command "${excerpt(word)}"; ${similar ? `did you mean ${similar}?` : `the commands are ${commands.join(', ')}.`}`,
  },
  crashed: (cause: string) =>
    `Demine met a fault of its own (${cause}); run it again with DEMINE_DEBUG=1 for the details to report.`,
};
