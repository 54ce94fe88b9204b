#!/usr/bin/env node
import { EXIT } from './context.ts';
import { runProgram } from './program.ts';

// A reader that has had enough, as `head` does, is no failure.
for (const output of [process.stdout, process.stderr]) {
  output.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
}

process.exitCode = await runProgram(process.argv.slice(2), process);
// After Ctrl-C nothing waits for a reader that has stopped reading, as a pager does.
if (process.exitCode === EXIT.interrupted) process.exit();
