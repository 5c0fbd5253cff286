// An engine of the site, outside a browser.

import { readFileSync } from "node:fs";

/** Node.js would take a file named .js for CommonJS, so the engine is imported from its text. */
export async function loadEngine(folder) {
  const source = readFileSync(`${folder}/engine.js`, "utf8");
  // Engines with the same text must not be one module.
  const engine = await import(`data:text/javascript,${encodeURIComponent(`${source}//${folder}`)}`);
  engine.initSync({ module: readFileSync(`${folder}/engine_bg.wasm`) });
  return engine;
}
