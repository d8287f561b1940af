import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

// A sub-path shows up any link that works only at the root of a domain.
const BASE = "/rutter/";

/**
 * Serves a folder as a plain static host would. Port 0 picks a free one.
 * @param {string} folder
 * @param {number} port
 * @returns {Promise<{ url: string, port: number, stop: () => Promise<void> }>}
 */
export async function serve(folder, port = 0) {
  // `dev` reads the disk on each request, so a test can change the files. `gzip` sends a file's .gz, if it has one.
  const files = sirv(folder, { dev: true, etag: true, gzip: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(BASE)) {
      request.url = request.url.slice(BASE.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${BASE}`,
    port: address.port,
    async stop() {
      const closed = once(server.close(), "close");
      // A browser would otherwise keep using the connections it has open.
      server.closeAllConnections();
      await closed;
    },
  };
}
