// Our solutions and their mistakes get the same verdict and points in the browser as from `judge`.
//
// PROGRAMS is a regular expression for names such as `slime/sweep.py`. `PROGRAMS=.` takes all.
// SCORING may be `steps`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { basename } from "node:path";
import { openFile, openTask, press } from "./desk.mjs";
import { binary, command } from "./hosts.mjs";
import { journey } from "./journey.mjs";

const WANTED = new RegExp(process.env.PROGRAMS ?? "sudoku/overflow.cpp|slime/sweep.py");
const SCORING = process.env.SCORING ?? "statement";
/** The programs for which the page must say that the browser may be the cause, and why. */
const EXCEPTIONS = { "sudoku/bands.py": /PyPy/ };
const TASKS = ["sudoku", "slime", "sandwich"];

/** The paths of a task's programs, by name. A package has the mistakes as whole programs. */
function programsOf(task, scratch) {
  const folder = `${scratch}/${task}`;
  command(`export ${task} --format icpc-2025-09 --out ${folder}`);
  const paths = [`${folder}/submissions/wrong_answer`, `packages/solutions/${task}`].flatMap((it) =>
    readdirSync(it).map((file) => `${it}/${file}`),
  );
  const named = paths.map((path) => [`${task}/${basename(path)}`, path]);
  return new Map(named.filter(([name]) => /\.(cpp|py)$/.test(name) && WANTED.test(name)));
}

function judged(task, path, scratch) {
  const flags = ["--json", "--no-shrink", "--scoring", SCORING, "--save-in", scratch];
  const { stdout, stderr } = spawnSync(binary, ["judge", task, path, ...flags]);
  assert.notEqual(stdout.length, 0, `${stderr}`);
  return JSON.parse(stdout);
}

journey(
  "the browser agrees with the command",
  { tab: "solve-sudoku", only: "site", timeout: Infinity },
  async ({ page, t }) => {
    const scratch = mkdtempSync(`${tmpdir()}/gridwright-`);
    t.after(() => rmSync(scratch, { recursive: true }));
    await openTask(page, TASKS[0]);
    await page.selectOption("#solve-scoring", SCORING);
    await page.waitForSelector("#solve-status", { state: "hidden" });
    const inBrowser = {};
    const byCommand = {};
    for (const task of TASKS) {
      await openTask(page, task);
      for (const [name, path] of programsOf(task, scratch)) {
        await openFile(page, basename(path), readFileSync(path));
        const { code, text, seconds } = await press(page, "judge");
        inBrowser[name] = `${code} ${/(\d+) of 100/.exec(text)?.[1]}`;
        const times = await page.locator("#desk-tests td:nth-child(3)").allTextContents();
        const slowest = Math.max(...times.map((time) => parseFloat(time) || 0));
        const [, limit] = /([\d.]+) s( here)?\./.exec(await page.textContent("#desk-speed"));
        const { verdict, points, tests } = judged(task, path, scratch);
        byCommand[name] = `${verdict} ${points}`;
        console.log(
          `${name}: ${inBrowser[name]} after ${seconds.toFixed(1)} s, by the command ${byCommand[name]};`,
          `slowest test ${slowest} s of ${limit} s, by the command`,
          `${Math.max(...tests.map((test) => test.seconds))} s; load ${loadavg()[0]}`,
        );
        if (code === "" && EXCEPTIONS[name]?.test(text)) delete byCommand[name];
      }
    }
    assert.notDeepEqual(inBrowser, {});
    assert.deepEqual(inBrowser, { ...inBrowser, ...byCommand });
  },
);
