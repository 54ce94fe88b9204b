import { checkBoard } from '../core/board.ts';
import { DemineError, hasCode } from '../core/errors.ts';
import type { Size } from '../core/grid.ts';
import { formatPosition } from '../formats/text/board-text.ts';
import { foldTyping } from '../formats/text/decode.ts';
import { describeError } from '../messages/errors/index.ts';
import { excerpt } from '../messages/figures.ts';
import { partialText } from '../messages/partial/index.ts';
import { scanText } from '../messages/scan/index.ts';
import { decodePicture } from '../node/decode-picture.ts';
import { readInput } from '../node/read-input.ts';
import { type Box, MOST_LINES } from '../scan/picture.ts';
import { type Scan, scanPicture } from '../scan/scan.ts';
import { type Context, EXIT, fromCommandLine, needsFileName, type Run, UsageError } from './context.ts';
import { printLines, remarkLine } from './output.ts';
import { printScanNotes, scanRows, scanToJson } from './scan/report.ts';
import { totalOption, wholeNumberOption } from './values.ts';

interface Options {
  readonly mines?: string;
  readonly width?: string;
  readonly height?: string;
  readonly box?: string;
  readonly json?: boolean;
}

export const run: Run<Options> = async (options, context, [path]) => {
  const total = totalOption(options.mines);
  const size = sizeOption(options);
  const box = options.box === undefined ? undefined : boxOption(options.box);
  let scan: Scan;
  try {
    const picture = await decodePicture(await readInput(path, context.stdin));
    const whole = { left: 0, top: 0, width: picture.width, height: picture.height };
    scan = scanPicture(picture, { placement: size && { ...size, box: box ?? whole } });
  } catch (error) {
    if (!(error instanceof DemineError)) throw error;
    await refuse(error, path, options, context);
    return EXIT.failure;
  }
  if (typeof total === 'number') fromCommandLine(() => checkBoard({ ...scan, mines: total }));
  const [header] = formatPosition(total === undefined ? scan : { ...scan, mines: total }).split('\n', 1);
  await printLines(
    options.json ? [JSON.stringify(scanToJson(scan, total))] : [header, ...scanRows(scan)],
    context,
  );
  printScanNotes(scan, total, context);
  return EXIT.done;
};

function sizeOption({ width, height, box }: Options): Size | undefined {
  if (width !== undefined && height !== undefined) {
    return {
      width: wholeNumberOption('--width', width, 1, MOST_LINES),
      height: wholeNumberOption('--height', height, 1, MOST_LINES),
    };
  }
  const given = Object.entries({ width, height, box }).find(([, value]) => value !== undefined);
  if (!given) return undefined;
  const needs = width === undefined ? '--width' : '--height';
  throw new UsageError(new DemineError('option-needs', { option: `--${given[0]}`, needs }));
}

function boxOption(value: string): Box {
  const numbers = foldTyping(value)
    .split(/[\s,;()[\]]+/)
    .filter(Boolean)
    .map(Number);
  const [left, top, width, height] = numbers;
  if (numbers.length === 4 && numbers.every(Number.isFinite)) return { left, top, width, height };
  throw new UsageError(new DemineError('bad-box', { value }));
}

async function refuse(error: DemineError, path: string, { json }: Options, context: Context): Promise<void> {
  const { language, stderr } = context;
  const offer = hasCode(error, 'no-board-in-picture') ? [scanText[language].giveGrid] : [];
  const message = [describeError(error, language), ...offer].join(partialText[language].between);
  if (json) await printLines([JSON.stringify({ error: { code: error.code, message } })], context);
  stderr.write(remarkLine(needsFileName(path, error) ? `${excerpt(path, 200)}: ${message}` : message));
}
