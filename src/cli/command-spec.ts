// The shape of the table of commands, which the parser, the completion scripts and the man page all read.
import type { HelpText } from '../messages/help/en.ts';
import type { Run } from './context.ts';

export interface Flag {
  /** As commander writes it: `--count <N>`. */
  readonly syntax: string;
  readonly help: keyof HelpText['flags'];
  readonly choices?: readonly string[];
  /** For completion, where the command itself checks the value. */
  readonly suggestions?: readonly string[];
}

export interface CommandSpec {
  readonly name: keyof HelpText['commands'];
  /** As commander writes them: `<file>`, `[game]`, `<file...>`. */
  readonly operands?: readonly string[];
  /** For completion, where the operands are not files. */
  readonly operandChoices?: readonly string[];
  readonly flags: readonly Flag[];
  /** What follows `demine` in each example; the help text has a caption for each. */
  readonly examples: readonly string[];
  readonly load: () => Promise<{ run: Run<never> }>;
}

export const SHELLS = ['bash', 'zsh', 'fish', 'powershell'] as const;

/** Every command takes it. */
export const LANGUAGE_FLAG: Flag = { syntax: '--lang <code>', help: 'lang' };

export function longName({ syntax }: Flag): string {
  return syntax.split(' ')[0];
}
