import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import sirv from 'sirv';
import { DemineError } from '../core/errors.ts';

/** The page's own policy holds on any host; only a header can also forbid framing. */
const HEADERS = new Map([
  ['Content-Security-Policy', "frame-ancestors 'none'"],
  ['X-Content-Type-Options', 'nosniff'],
]);

/** Gives out the files of one folder, to this computer only. Port 0 takes any free port. */
export async function serveFolder(folder: string, port: number): Promise<Server> {
  // `dev` looks each file up when it is asked for, so an upgrade under a running server is picked up.
  const sendFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeaders(HEADERS);
    if (request.method === 'GET' || request.method === 'HEAD') sendFile(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    throw new DemineError('cannot-listen', { port, reason: (error as NodeJS.ErrnoException).code ?? '' });
  }
  return server;
}
