// The two ways in which the page is served.
//
// GRIDWRIGHT names the binary, and SITE a folder from tools/build-site.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const binary = process.env.GRIDWRIGHT ?? "target/debug/gridwright";
export const site = process.env.SITE ?? "target/site-files";

const FOLDER = "/some/folder/";
/** Without `Cache-Control`, browsers keep a file that is this old for years. */
const LONG_AGO = "Mon, 01 Jan 2001 00:00:00 GMT";
/** Like many hosts, the static one does not know the type of WebAssembly. */
const CONTENT_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Runs the command, and gives its output. */
export const command = (line, input) => `${execFileSync(binary, line.split(" "), { input })}`;
/** The path of an installed program. */
export const program = (name) => `${execFileSync("sh", ["-c", `command -v ${name}`])}`.trim();

/** The page as `gridwright serve` gives it. */
export async function server() {
  const child = spawn(binary, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const [firstLine] = await once(child.stdout, "data");
  return { address: `${firstLine}`.trim(), close: () => child.kill() };
}

/**
 * A plain web host with the site in a folder. `served` gathers the names that it has sent, and
 * `rewrite` may change a file on its way.
 */
export async function staticHost(rewrite = (name, body) => body) {
  const served = new Set();
  const host = createServer(async ({ url, method }, response) => {
    const name = url.slice(FOLDER.length) || "index.html";
    const isInFolder = method === "GET" && url.startsWith(FOLDER);
    const body = isInFolder ? await readFile(`${site}/${name}`).catch(() => null) : null;
    if (body) served.add(name);
    const type = CONTENT_TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Last-Modified": LONG_AGO });
    response.end(body ? rewrite(name, body) : "");
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${host.address().port}${FOLDER}`,
    served,
    close: () => host.close().closeAllConnections(),
  };
}

/** The page's messages as the server gives them: by language, and then by id. */
export async function loadCatalogues() {
  const { address, close } = await server();
  const script = await (await fetch(`${address}catalogues.js`)).text().finally(close);
  const Translator = {};
  new Function("Translator", script)(Translator);
  return { script, catalogues: Translator.catalogues };
}
