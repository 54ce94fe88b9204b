import { CommanderError } from 'commander';
import { DemineError, hasCode } from '../core/errors.ts';
import { describeError } from '../messages/errors/index.ts';
import { excerpt } from '../messages/figures.ts';
import { helpText } from '../messages/help/index.ts';
import type { Language } from '../messages/language.ts';
import type { Streams } from '../terminal/streams.ts';
import { type Context, EXIT, FileError, UsageError } from './context.ts';
import { defaultLanguage, languageFlag } from './language.ts';
import { remarkLine } from './output.ts';
import { describeComplaint, describeStrayWord, makeParser } from './parser.ts';
import { strayWordIn, withLevelFlag } from './words.ts';

/** Runs one command line and returns the exit status. Any failure ends as a sentence on standard error. */
export async function runProgram(argv: readonly string[], streams: Streams): Promise<number> {
  let context = contextOf(streams, defaultLanguage(streams.env));
  let status: number = EXIT.done;
  try {
    context = contextOf(streams, languageFlag(argv) ?? context.language);
    const line = withLevelFlag(argv);
    const stray = strayWordIn(line);
    if (stray !== undefined) {
      streams.stderr.write(remarkLine(describeStrayWord(stray, context)));
      return EXIT.usage;
    }
    const parser = makeParser(context, async (spec, options, operands) => {
      status = await (await spec.load()).run(options, context, operands);
    });
    await parser.parseAsync(line, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
    if (hasCode(error, 'cancelled')) return EXIT.interrupted;
    streams.stderr.write(remarkLine(describeFailure(error, argv, context)));
    return isUsageFault(error) ? EXIT.usage : EXIT.failure;
  }
}

function contextOf(streams: Streams, language: Language): Context {
  const { stdout, stderr, env } = streams;
  return {
    language,
    stdout,
    stderr,
    env,
    // Node sets standard input up on first use, which commands that never read it should not pay for.
    get stdin() {
      return streams.stdin;
    },
  };
}

function isUsageFault(error: unknown): boolean {
  return (
    error instanceof CommanderError ||
    error instanceof UsageError ||
    hasCode(error, 'mode-limit', 'no-board-found', 'no-board-needs', 'needs-more-logic')
  );
}

function describeFailure(error: unknown, argv: readonly string[], context: Context): string {
  const { language } = context;
  if (error instanceof CommanderError) return describeComplaint(error, argv, context);
  if (error instanceof FileError)
    return `${excerpt(error.path, 200)}: ${describeError(error.cause, language)}`;
  if (error instanceof UsageError) return describeError(error.cause, language);
  if (error instanceof DemineError) return describeError(error, language);
  const details = context.env.DEMINE_DEBUG && error instanceof Error ? `\n${error.stack}` : '';
  return helpText[language].crashed(excerpt(String(error), 200)) + details;
}
