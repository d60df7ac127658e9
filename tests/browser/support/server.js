import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';

import sirv from 'sirv';

export const dist = fileURLToPath(new URL('../../../dist/', import.meta.url));

/**
 * Serves a folder, by default the release build, on a free port of this machine. `pages` adds files
 * by their paths, `under` is a subfolder, and `headers` gives a path's own. `localhost` is another
 * site than `127.0.0.1`. With `dropsEndings`, /lab.html is sent on to /lab.
 */
export async function serve({ folder = dist, pages = {}, under = '', headers = () => ({}), name = '127.0.0.1', dropsEndings = false } = {}) {
  const files = sirv(folder, { dev: true, setHeaders: (response, path) => response.setHeaders(new Headers(headers(path))) });
  const server = createServer((request, response) => {
    request.url = request.url.startsWith(under) ? request.url.slice(under.length) : '/missing';
    const [path] = request.url.split('?');
    if (dropsEndings && path.endsWith('.html')) return response.writeHead(308, { Location: path.replace(/(index)?\.html$/, '') }).end();
    if (!(path in pages)) return files(request, response);
    const type = { js: 'text/javascript', css: 'text/css', wasm: 'application/octet-stream' }[path.split('.').at(-1)] ?? 'text/html; charset=utf-8';
    return response.writeHead(200, { 'Content-Type': type, ...headers(path) }).end(pages[path]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { origin: `http://${name}:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
