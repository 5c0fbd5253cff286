// A worker that answers requests with one of the engines that tools/build-site makes.
// It posts a reply to each, or null if the engine could not be loaded or has failed.

/**
 * @typedef {object} Answer
 * @property {boolean} is_refusal
 * @property {string} content_type
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {() => void} free Gives its memory back to the engine.
 */

/**
 * @typedef {object} Engine
 * @property {() => Promise<unknown>} default Loads the WebAssembly, unless that is done already.
 * @property {(route: string, request: string) => Answer} call In all engines but that for photos.
 * @property {(file: Uint8Array, query: string) => Answer} scan In that one.
 */

/** @param {MessageEvent<{engine: string, route: string, query: string, request: Blob | string}>} event */
self.onmessage = async ({ data: { engine, route, query, request } }) => {
  try {
    /** @type {Engine} */
    const library = await import(`./${engine}/engine.js`);
    await library.default();
    const answer =
      typeof request === "string"
        ? library.call(`${route}?${query}`, request)
        : library.scan(new Uint8Array(await request.arrayBuffer()), query);
    const body = new Blob([answer.bytes], { type: answer.content_type });
    self.postMessage({ isRefusal: answer.is_refusal, body });
    answer.free();
  } catch (error) {
    console.error(error);
    self.postMessage(null);
  }
};
