import { measureLayout } from '../core/metrics.ts';
import { formatLayout } from '../formats/text/board-text.ts';
import { toRecord } from '../formats/text/record.ts';
import { formatShareCode } from '../formats/text/share-code.ts';
import { type Generated, generate } from '../generator/generate.ts';
import { randomText } from '../node/host.ts';
import { write } from '../terminal/streams.ts';
import { type BoardOptions, requestFrom } from './board-options.ts';
import { EXIT, type Run } from './context.ts';
import { cellOption, wholeNumberOption } from './values.ts';

type Format = 'text' | 'json' | 'code';

interface Options extends BoardOptions {
  readonly count?: string;
  readonly start?: string;
  readonly format?: Format;
  readonly json?: boolean;
}

export const run: Run<Options> = async (options, context) => {
  const { board, seed = randomText(), ...deal } = requestFrom(options);
  const count = wholeNumberOption('--count', options.count ?? '1', 1);
  const start = options.start === undefined ? undefined : cellOption('--start', options.start, board);
  const format = options.json ? 'json' : (options.format ?? 'text');
  for (let index = 0; index < count; index++) {
    const gap = format === 'text' && index > 0 ? '\n' : '';
    await write(context.stdout, gap + formatted(generate({ ...board, ...deal, seed, start, index }), format));
  }
  return EXIT.done;
};

function formatted({ layout, logic, uniform }: Generated, format: Format): string {
  if (format === 'text') return formatLayout(layout);
  const code = formatShareCode(layout);
  if (format === 'code') return `${code}\n`;
  return `${JSON.stringify({ ...toRecord(layout), code, bbbv: measureLayout(layout).bbbv, logic, uniform })}\n`;
}
