// Fetches a compiler's files once, and keeps them for work offline.
//
// Their names change with their content. So they have a cache of their own, which outlasts the
// versions of the site.

import { Outage } from "../api.js";
import { COMPILERS } from "../solve/compilers.js";
import { t } from "../wording.js";

/** @import { Language, PackedFile } from "../solve/compilers.js" */

const SITE = new URL("..", import.meta.url);
const CACHE_NAME = `gridwright-compilers ${SITE}`;

/** @param {PackedFile} file */
const addressOf = ({ path }) => new URL(path, SITE).href;
/** @param {Language} language */
const filesOf = (language) => COMPILERS?.[language] ?? [];

/** @returns {Promise<Cache | null>} Browsers offer none over plain HTTP, or if storage is off. */
async function openCache() {
  try {
    return await caches.open(CACHE_NAME);
  } catch {
    return null;
  }
}

/**
 * @param {Language} language
 * @returns {Promise<number>} The bytes that are still to be fetched.
 */
export async function missingBytes(language) {
  const cache = await openCache();
  let bytes = 0;
  for (const file of filesOf(language)) {
    if (!(await cache?.match(addressOf(file)))) bytes += file.bytes;
  }
  return bytes;
}

/**
 * @param {Language} language
 * @param {(done: number, total: number) => void} onProgress In bytes, while any are fetched.
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, Blob>>} The unpacked files, by name.
 * @throws {Outage}
 */
export async function obtain(language, onProgress, signal) {
  const cache = await openCache();
  const total = await missingBytes(language);
  let done = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    done += bytes;
    onProgress(done, total);
  };
  /** @type {Record<string, Blob>} */
  const files = {};
  try {
    for (const file of filesOf(language)) {
      const kept = await cache?.match(addressOf(file));
      const packed = await (kept?.blob() ?? download(file, count, signal));
      const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"), { signal });
      files[file.name] = await new Response(unpacked).blob();
      // It is whole, since it could be unpacked. If there is no room, it is fetched again next time.
      if (!kept) await cache?.put(addressOf(file), new Response(packed)).catch(() => {});
    }
  } catch {
    signal.throwIfAborted();
    throw new Outage(t("download-failed"), null);
  }
  await dropOutdated(cache);
  return files;
}

/**
 * @param {PackedFile} file
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 * @returns {Promise<Blob>}
 */
async function download(file, count, signal) {
  const response = await fetch(addressOf(file), { signal });
  if (!response.ok) throw new Error(response.statusText);
  const counter = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

/** @param {Cache | null} cache */
async function dropOutdated(cache) {
  const current = Object.values(COMPILERS ?? {})
    .flat()
    .map(addressOf);
  for (const request of (await cache?.keys()) ?? []) {
    if (!current.includes(request.url)) await cache?.delete(request);
  }
}
