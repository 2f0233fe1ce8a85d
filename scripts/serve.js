// Serves a folder as a plain static host would: no special headers, and on this computer only.
// usage: node scripts/serve.js FOLDER [PORT]

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * Gives the server once it listens. The files lie under the path `base`. With `dropsHtml`,
 * x.html is redirected to x, as some hosts do. `withhold` is awaited before each file, and may throw.
 */
export async function serve(folder, { port = 0, base = "/", dropsHtml = false, withhold } = {}) {
  const server = createServer(async (request, response) => {
    try {
      // A URL's path holds no "..", so it cannot lead out of the folder.
      const { pathname } = new URL(request.url, "http://localhost");
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      if (dropsHtml && pathname.endsWith(".html")) {
        return response.writeHead(308, { location: pathname.replace(/(index)?\.html$/, "") }).end();
      }
      let name = pathname.slice(base.length) || "index.html";
      if (dropsHtml && !extname(name)) name += ".html";
      await withhold?.(name);
      const content = await readFile(join(folder, name));
      response
        .writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" })
        .end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const server = await serve(process.argv[2], { port: Number(process.argv[3] ?? 0) });
  console.log(
    `Open http://localhost:${server.address().port}/ in a browser. Ctrl+C stops the server.`,
  );
}
