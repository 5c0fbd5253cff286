// How a request reaches the library: it is posted to `gridwright serve`.
// On the static site, site/transport.js takes the place of this file.

/** @typedef {{isRefusal: boolean, body: Blob}} Reply */

export const TRANSPORT = "server";

/** The statuses with which the library itself replies. Any other is a failure on the way. */
const STATUS_ANSWERED = 200;
const STATUS_REFUSED = 400;

/**
 * @param {string} route
 * @param {string} query Such as "lang=de".
 * @param {Blob | string} request A file, or JSON.
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>} Rejects if the library was not reached.
 */
export async function send(route, query, request, signal) {
  const response = await fetch(`api/${route}?${query}`, { method: "POST", body: request, signal });
  if (response.status !== STATUS_ANSWERED && response.status !== STATUS_REFUSED) {
    throw new Error(response.statusText);
  }
  return { isRefusal: !response.ok, body: await response.blob() };
}
