#!/usr/bin/env node
import { DemineError } from '../core/errors.ts';
import { describeError } from '../messages/errors/index.ts';
import { EXIT } from './context.ts';
import { defaultLanguage, languageFlag } from './language.ts';
import { remarkLine } from './output.ts';
import { runProgram } from './program.ts';

/** How a pipe says that its reader has gone. Windows may say `EOF`, and a socket the last two. */
const READER_LEFT = ['EPIPE', 'EOF', 'ECONNRESET', 'ENOTCONN'];

const argv = process.argv.slice(2);

process.stdout.on('error', ({ message, code: reason = message }: NodeJS.ErrnoException) => {
  // A reader that has had enough, as `head` does, is no failure.
  if (READER_LEFT.includes(reason)) process.exit(EXIT.done);
  const failure = new DemineError('cannot-write', { path: 'stdout', reason });
  process.stderr.write(
    remarkLine(describeError(failure, languageFlag(argv) ?? defaultLanguage(process.env))),
  );
  process.exit(EXIT.failure);
});
// The results and the exit status matter even if nobody hears the remarks.
process.stderr.on('error', () => undefined);

process.exitCode = await runProgram(argv, process);
// After Ctrl-C nothing waits for a reader that has stopped reading, as a pager does.
if (process.exitCode === EXIT.interrupted) process.exit();
