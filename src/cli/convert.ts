import { checkChoice, DemineError } from '../core/errors.ts';
import { readContents } from '../formats/content.ts';
import { leftOutOf } from '../formats/left-out.ts';
import { checkEncoding } from '../formats/names.ts';
import { formatOfName, WRITABLE_FORMATS, type WritableFormat, writeContent } from '../formats/write.ts';
import { filesText } from '../messages/files/index.ts';
import { readInput } from '../node/read-input.ts';
import { writeOutput } from '../node/write-output.ts';
import { write } from '../terminal/streams.ts';
import { type Context, EXIT, fromCommandLine, fromFile, type Run } from './context.ts';
import { noteShown } from './note-shown.ts';
import { printNotes } from './reading-notes.ts';
import { totalOption } from './values.ts';

interface Options {
  readonly to?: string;
  readonly force?: boolean;
  readonly mines?: string;
  readonly encoding?: string;
}

const BINARY: readonly WritableFormat[] = ['evf', 'mbf', 'abf'];

export const run: Run<Options> = async (options, context, [source, target]) => {
  const format = fromCommandLine(() => formatFor(target, options, context));
  fromCommandLine(() => checkEncoding(options.encoding));
  const mines = totalOption(options.mines);
  const text = filesText[context.language];
  const { bytes, notices } = await fromFile(source, async () => {
    const input = await readInput(source, context.stdin);
    const [content, next] = readContents(input, source, { mines, encoding: options.encoding });
    printNotes(content.notes, context);
    const bytes = writeContent(content, format);
    const layout = content.kind === 'replay' ? content.replay.layout : content.layout;
    const isShown = target === '-' && context.stdout.isTTY && format !== 'code';
    if (layout && isShown) await noteShown(context, (keeper) => keeper.noteSeen(layout));
    const leftOut = leftOutOf(content, format).map((what) => text.leftOut[what]);
    return { bytes, notices: [next && text.onlyFirst, ...leftOut] };
  });
  if (target === '-') await write(context.stdout, bytes);
  else await writeOutput(target, [bytes], options.force === true);
  for (const notice of notices) if (notice) context.stderr.write(`${notice}\n`);
  return EXIT.done;
};

function formatFor(target: string, { to }: Options, context: Context): WritableFormat {
  // People write a format as its extension too, with the dot.
  const format =
    to === undefined
      ? formatOfName(target)
      : (formatOfName(`.${to}`) ?? checkChoice('--to', to, WRITABLE_FORMATS));
  if (!format) throw new DemineError('unknown-target', { path: target, choices: WRITABLE_FORMATS });
  if (target === '-' && context.stdout.isTTY && BINARY.includes(format)) {
    throw new DemineError('binary-to-terminal', { format });
  }
  return format;
}
