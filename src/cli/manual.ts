// The man page, in roff, from the same table and words as the help. The build saves it as `dist/demine.6`.
import manifest from '../../package.json' with { type: 'json' };
import type { HelpText } from '../messages/help/en.ts';
import { helpText } from '../messages/help/index.ts';
import { manualText } from '../messages/manual/index.ts';
import { type CommandSpec, type Flag, LANGUAGE_FLAG } from './command-spec.ts';
import { EXIT, type Run } from './context.ts';
import { printLines } from './output.ts';

export const runFor =
  (commands: readonly CommandSpec[]): Run<object> =>
  async (_, context) => {
    const help = helpText[context.language];
    const { headings, summary, exits, variables } = manualText[context.language];
    await printLines(
      [
        '.\\" -*- coding: UTF-8 -*-',
        `.TH DEMINE 6 "" "Demine ${manifest.version}"`,
        '.ad l',
        '.nh',
        `.SH ${headings.name}`,
        `demine \\- ${roff(summary)}`,
        `.SH ${headings.synopsis}`,
        `\\fBdemine\\fR ${roff(help.usage)}`,
        `.SH ${headings.description}`,
        roff(help.about),
        '.PP',
        '.nf',
        ...help.overview.map(roff),
        '.fi',
        ...flagLines(LANGUAGE_FLAG, help),
        ...item('-h, --help', help.flags.help),
        ...item('-V, --version', help.flags.version),
        `.SH ${headings.commands}`,
        ...commands.flatMap((spec) => commandLines(spec, help)),
        `.SH ${headings.exit}`,
        ...Object.entries(EXIT).flatMap(([name, status]) =>
          item(String(status), exits[name as keyof typeof EXIT]),
        ),
        `.SH ${headings.environment}`,
        ...Object.entries(variables).flatMap(([name, effect]) => item(name, effect)),
      ],
      context,
    );
    return EXIT.done;
  };

function commandLines({ name, operands = [], flags, examples }: CommandSpec, help: HelpText): string[] {
  const { about, captions } = help.commands[name];
  return [
    `.SS ${roff(['demine', name, ...operands].join(' '))}`,
    roff(about),
    ...flags.flatMap((flag) => flagLines(flag, help)),
    '.PP',
    roff(help.titles['Examples:']),
    '.RS 2',
    ...examples.flatMap((example, index) => item(`demine ${example}`, captions[index])),
    '.RE',
  ];
}

function flagLines({ syntax, help: key }: Flag, help: HelpText): string[] {
  return item(syntax, help.flags[key]);
}

function item(term: string, about: string): string[] {
  return ['.TP', `\\fB${roff(term)}\\fR`, roff(about)];
}

/** Hyphens and quotes stay as typed, so that an example can be copied, and no line passes for a request. */
function roff(text: string): string {
  const escapes: Record<string, string> = {
    '\\': '\\e',
    '-': '\\-',
    "'": '\\(aq',
    '"': '\\(dq',
    '×': '\\(mu',
  };
  return text.replace(/[\\\-'"×]/g, (sign) => escapes[sign]).replace(/^\./, '\\&.');
}
