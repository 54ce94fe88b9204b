import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { serverText } from '../messages/web/server.ts';
import { serveFolder } from '../node/web-server.ts';
import { EXIT, interruptible, type Run } from './context.ts';
import { wholeNumberOption } from './values.ts';

interface Options {
  readonly port?: string;
  readonly open: boolean;
}

/** A browser keeps games by address, port included, so changing this would hide everyone's history. */
const DEFAULT_PORT = '9910';
const HIGHEST_PORT = 65_535;
const PAGE_FOLDER = 'web';

export const run: Run<Options> = async (options, { stdout, stderr, language }) => {
  const text = serverText[language];
  const port = wholeNumberOption('--port', options.port ?? DEFAULT_PORT, 0, HIGHEST_PORT);
  const server = await serveFolder(fileURLToPath(new URL(PAGE_FOLDER, import.meta.url)), port);
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  await interruptible(async (signal) => {
    stdout.write(`${address}\n`);
    stderr.write(`${text.serving}\n`);
    if (options.open) openBrowser(address).catch(() => stderr.write(`${text.noBrowser}\n`));
    await once(signal, 'abort');
  });
  server.close();
  server.closeAllConnections();
  return EXIT.interrupted;
};

async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import('open');
  const opener = await open(address);
  const status = opener.exitCode ?? (await once(opener, 'exit'))[0];
  if (status) throw new Error(`The browser's opener ended with status ${status}`);
}
