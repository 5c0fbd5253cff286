// A worker's side of ../sandbox.js.

/**
 * @template Job
 * @param {(job: Job) => Promise<{result: object, product?: object}>} work The result goes to the
 *   page, and the product stays in the frame for later jobs.
 */
export function takeJobs(work) {
  self.onmessage = async ({ data }) => {
    try {
      const { result, product } = await work(data);
      self.postMessage({ report: { result }, product });
    } catch (error) {
      self.postMessage({ report: { failure: `${error}` } });
    }
  };
}

/** Starts the page's clock for the time limit, or starts it again. */
export function reportStart() {
  self.postMessage({ report: { hasStarted: true } });
}

/** @param {object} result For a program that is still running. The page then ends the worker. */
export function reportEarly(result) {
  self.postMessage({ report: { result } });
}
