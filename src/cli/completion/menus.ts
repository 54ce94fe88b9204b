// What a shell can offer at each point of a command line, from the same table as the help.
import { LEVEL_NAMES } from '../../core/board.ts';
import type { HelpText } from '../../messages/help/en.ts';
import { LANGUAGES } from '../../messages/language.ts';
import { type CommandSpec, type Flag, LANGUAGE_FLAG, longName } from '../command-spec.ts';

/** What can be typed as a value: one of some words, or a path. With no words it is free text. */
export type Offer = readonly string[] | 'files';

export interface MenuFlag {
  readonly name: string;
  readonly about: string;
  /** Absent for a flag that takes no value. */
  readonly value?: Offer;
}

export interface Menu {
  readonly name: string;
  readonly about: string;
  readonly flags: readonly MenuFlag[];
  readonly operands: Offer;
}

/** The first is that of the default command. */
export function menusOf(commands: readonly CommandSpec[], text: HelpText): Menu[] {
  const flagOf = (flag: Flag): MenuFlag => ({
    name: longName(flag),
    about: text.flags[flag.help],
    value: valueFor(flag),
  });
  return commands.map(({ name, flags, operands, operandChoices }) => {
    const levels = flags.some((flag) => longName(flag) === '--level') ? LEVEL_NAMES : [];
    return {
      name,
      about: text.commands[name].about,
      flags: [...[...flags, LANGUAGE_FLAG].map(flagOf), { name: '--help', about: text.flags.help }],
      operands: operandChoices ?? (operands ? 'files' : levels),
    };
  });
}

function valueFor(flag: Flag): Offer | undefined {
  if (!flag.syntax.includes(' ')) return undefined;
  if (flag === LANGUAGE_FLAG) return LANGUAGES;
  return flag.choices ?? flag.suggestions ?? (/ .(?:file|path|folder)/i.test(flag.syntax) ? 'files' : []);
}
