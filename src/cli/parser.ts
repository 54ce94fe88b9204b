// The command line as commander parses it, with its help and its complaints put into the user's language.
import { Command, type CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { LEVEL_NAMES } from '../core/board.ts';
import { checkChoice } from '../core/errors.ts';
import type { HelpText } from '../messages/help/en.ts';
import { helpText } from '../messages/help/index.ts';
import { withAsciiSigns } from '../terminal/signs.ts';
import { isAsciiOnly } from '../terminal/streams.ts';
import { textWidth, wrapText } from '../terminal/text-width.ts';
import { type CommandSpec, type Flag, LANGUAGE_FLAG, longName } from './command-spec.ts';
import { COMMANDS } from './commands.ts';
import { type Context, fromCommandLine } from './context.ts';
import { commandIn, similarTo } from './words.ts';

const FILE_OR_CODE = /[./\\]|^D\d[\w-]{10}/;

type Action = (spec: CommandSpec, options: never, operands: string[]) => Promise<void>;

export function makeParser(context: Context, action: Action): Command {
  const text = helpText[context.language];
  const shown = (output: string): string => (isAsciiOnly(context.env) ? withAsciiSigns(output) : output);
  const program = new Command('demine')
    .description(text.about)
    .usage(text.usage)
    .version(manifest.version, '-V, --version', text.flags.version)
    .helpOption('-h, --help', text.flags.help)
    .helpCommand('help [command]', text.flags.help)
    .addOption(optionFor(LANGUAGE_FLAG, text))
    .exitOverride()
    .showSuggestionAfterError(false)
    .configureOutput({
      writeOut: (output) => context.stdout.write(shown(output)),
      writeErr: (output) => context.stderr.write(shown(output)),
      outputError: () => undefined,
    })
    .configureHelp({
      styleTitle: (title) => text.titles[title] ?? title,
      subcommandTerm: (command) =>
        `${command.name()} ${command.usage().replace(text.optionsWord, '')}`.trim(),
      displayWidth: textWidth,
      boxWrap: (paragraph, columns) =>
        paragraph
          .split('\n')
          .flatMap((line) => wrapText(line, columns))
          .join('\n'),
      showGlobalOptions: true,
    })
    .addHelpText('after', `\n${text.titles['Examples:']}\n${text.overview.join('\n')}`);
  for (const spec of COMMANDS) addCommand(program, spec, text, action);
  return program;
}

function addCommand(program: Command, spec: CommandSpec, text: HelpText, action: Action): void {
  const { name, operands = [], flags, examples } = spec;
  const { about, captions } = text.commands[name];
  const command = program
    .command(name, { isDefault: name === 'play' })
    .description(about)
    .usage([...operands, text.optionsWord].join(' '))
    .action(() => action(spec, command.opts() as never, command.args));
  for (const operand of operands) command.argument(operand);
  for (const flag of flags) command.addOption(optionFor(flag, text));
  const lines = examples.map((example, index) => `  demine ${example}\n      ${captions[index]}`);
  command.addHelpText('after', `\n${text.titles['Examples:']}\n${lines.join('\n')}`);
}

function optionFor({ syntax, help, choices }: Flag, text: HelpText): Option {
  const option = new Option(syntax, text.flags[help]);
  if (!choices) return option;
  return option.argParser((value) =>
    fromCommandLine(() => checkChoice(option.long ?? syntax, value.toLowerCase(), choices)),
  );
}

/** Commander gives the culprit only inside its English sentence, in quotes. */
export function describeComplaint(error: CommanderError, argv: readonly string[], context: Context): string {
  const { complaints } = helpText[context.language];
  const culprit = /'(.*)'/.exec(error.message)?.[1] ?? '';
  const { name, flags } = commandIn(argv) ?? COMMANDS[0];
  const helpCall = `demine ${name} --help`;
  switch (error.code) {
    case 'commander.unknownOption': {
      const known = [...[...flags, LANGUAGE_FLAG].map(longName), '--help', '--version'];
      return complaints.unknownOption(culprit, similarTo(culprit, known), helpCall);
    }
    case 'commander.optionMissingArgument':
      return complaints.missingValue(culprit, helpCall);
    case 'commander.missingArgument':
      return complaints.missingOperand(culprit, helpCall);
    default:
      return complaints.extraOperands(helpCall);
  }
}

export function describeStrayWord(word: string, { language }: Context): string {
  const names = COMMANDS.map(({ name }) => name);
  const similar = similarTo(word, [...names, ...LEVEL_NAMES, 'help']);
  const { complaints } = helpText[language];
  return !similar && FILE_OR_CODE.test(word)
    ? complaints.bareFile(word)
    : complaints.unknownCommand(word, similar, names);
}
