// How a request reaches the library: posted to `gridwright serve`. The site has its own version.

/** @typedef {{isRefusal: boolean, body: Blob}} Reply */

export const UNREACHABLE = "The server does not answer. Is “gridwright serve” still running?";

/**
 * @param {string} route
 * @param {string} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>} Rejects if the library was not reached.
 */
export async function send(route, request, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/${route}`, { method: "POST", headers, body: request, signal });
  if (![200, 400].includes(response.status)) throw new Error(response.statusText);
  return { isRefusal: !response.ok, body: await response.blob() };
}
