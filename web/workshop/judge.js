// Runs a program wherever the library's judge asks for a run. All decisions are the library's: see
// the routes `judge/...` in docs/reference/api.md.

import { call, callWithBody } from "../api.js";

/** @import { Contest } from "../solve/tab.js" */
/** @import { Launch, Obstacle, Program, Run } from "./programs.js" */

/** @typedef {"AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE"} Verdict */
/** @typedef {{test?: string, input?: string}} Subject A test, a shrunken one, or an own input. */

/**
 * @typedef {object} Trial
 * @property {Subject} subject
 * @property {Run[]} runs
 * @property {{verdict: Verdict, seconds: number, megabytes: number, reason: string} | null} row
 *   Null if there was an obstacle.
 * @property {Obstacle} [obstacle]
 * @property {boolean} [near_time_limit]
 */

/**
 * @typedef {object} Standing
 * @property {{name: string, is_skipped: boolean}[]} tests
 * @property {string | null} next
 * @property {Verdict | null} verdict
 * @property {number} points
 * @property {number} most_points
 * @property {{about: string, earned: number, points: number}[]} subtasks
 * @property {string | null} hint
 */

/**
 * @typedef {object} Failure
 * @property {string} input
 * @property {string[]} printed By each run.
 * @property {number | null} line
 * @property {{text: string, is_only_answer: boolean, first_missed: number | null}} wanted
 * @property {SlimeFrame[]} frames
 * @property {SlimeFrame[]} wanted_frames
 */

export class Judge {
  #contest;
  #program;
  #timeFactor;
  #signal;

  /**
   * @param {Contest} contest
   * @param {{program: Program, timeFactor: number}} prepared
   * @param {AbortSignal} signal
   */
  constructor(contest, { program, timeFactor }, signal) {
    this.#contest = contest;
    this.#program = program;
    this.#timeFactor = timeFactor;
    this.#signal = signal;
  }

  /**
   * @param {Subject} subject
   * @returns {Promise<Trial>}
   */
  async test(subject) {
    /** @type {Run[]} */
    const runs = [];
    for (;;) {
      const { next, row, near_time_limit } = await this.#ask(subject, runs, false);
      if (!next) return { subject, runs, row, near_time_limit };
      const run = await this.#program.run(next, this.#signal);
      runs.push(run);
      if (run.obstacle) return { subject, runs, row: null, obstacle: run.obstacle };
    }
  }

  /**
   * Goes through the suite.
   * @param {(standing: Standing, trials: Trial[]) => void} onProgress Called before each test.
   * @returns {Promise<{standing: Standing, trials: Trial[]}>}
   */
  async suite(onProgress) {
    /** @type {Trial[]} */
    const trials = [];
    for (;;) {
      const verdicts = trials.map(verdictOf);
      /** @type {Standing} */
      const standing = await call("judge/score", { ...this.#contest, verdicts }, this.#signal);
      if (standing.next === null) return { standing, trials };
      onProgress(standing, trials);
      trials.push(await this.test({ test: standing.next }));
    }
  }

  /**
   * @param {Trial} failed On a test of the suite.
   * @returns {Promise<Trial>} That on the smallest input found.
   */
  async shrink(failed) {
    const { test } = failed.subject;
    const verdict = verdictOf(failed);
    const started = performance.now();
    /** @type {(Verdict | null)[]} */
    const tries = [];
    let smallest = failed;
    for (;;) {
      const request = { ...this.#contest, test, verdict, tries };
      /** @type {{next: string | null, seconds: number}} */
      const { next, seconds } = await call("judge/shrink", request, this.#signal);
      if (next === null || performance.now() - started > seconds * 1000) return smallest;
      const trial = await this.test({ test, input: next });
      tries.push(verdictOf(trial));
      if (verdictOf(trial) === verdict) smallest = trial;
    }
  }

  /**
   * @param {Trial} failed
   * @returns {Promise<Failure>}
   */
  async explain({ subject, runs }) {
    return (await this.#ask(subject, runs, true)).failure;
  }

  /**
   * @param {Subject} subject
   * @param {Run[]} runs
   * @param {boolean} explain
   * @returns {Promise<Pick<Trial, "row" | "near_time_limit"> & {next: Launch | null, failure: Failure}>}
   */
  #ask(subject, runs, explain) {
    const request = {
      ...this.#contest,
      ...subject,
      time_factor: this.#timeFactor,
      runs: runs.map((run) => ({ ...run, stderr: undefined, obstacle: undefined })),
      explain,
    };
    return callWithBody("judge/test", JSON.stringify(request), this.#signal);
  }
}

/**
 * @param {Trial} trial
 * @returns {Verdict | null}
 */
export function verdictOf({ row }) {
  return row?.verdict ?? null;
}

/**
 * @param {Trial} trial
 * @returns {boolean}
 */
export function hasFailed({ row }) {
  return row !== null && row.verdict !== "AC";
}
