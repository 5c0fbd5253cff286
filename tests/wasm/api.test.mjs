// The API as WebAssembly, beside the command. tools/test-page builds both.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { binary, command, site } from "../browser/hosts.mjs";
import { NESTED } from "../browser/puzzles.mjs";
import { loadEngine } from "./engine.mjs";

const core = await loadEngine(`${site}/core`);
const tasks = await loadEngine(`${site}/tasks`);
const pictures = await loadEngine(`${site}/pictures`);

function call(route, request) {
  if (/print|draw/.test(route)) return pictures.call(route, request);
  return (route.startsWith("sudoku/") ? core : tasks).call(route, request);
}

const board = readFileSync("examples/slime-3.txt", "utf8");

function bytes(route, request) {
  const reply = call(route, JSON.stringify(request));
  assert.equal(reply.is_refusal, false, `${Buffer.from(reply.bytes)}`);
  return Buffer.from(reply.bytes);
}
const json = (route, request) => JSON.parse(bytes(route, request));

test(
  "the fixed search finds the command's plan, and a timed one wins too",
  { timeout: 60_000 },
  () => {
    const fixed = json("slime/plan", { board, seconds: 0 });
    assert.deepEqual(
      fixed.actions,
      JSON.parse(command("slime plan --time 0 --json", board)).actions,
    );
    const timed = json("slime/plan", { board, seconds: 2 });
    assert.ok(timed.length <= fixed.length);
    assert.equal(timed.frames.at(-1).slimes, 0);
  },
);

test("seeds and numbers give the command's bytes with 32-bit words", () => {
  for (const task of ["sudoku", "slime", "sandwich"]) {
    for (const { name } of json("task", { task }).families) {
      const { input } = json("generate", { task, family: name, seed: 5 });
      assert.equal(input, command(`gen ${task} --family ${name} --seed 5`), name);
    }
  }
  const { puzzles } = json("sudoku/hide", { message: "psst", difficulty: "hard" });
  assert.equal(`${puzzles.join("\n")}\n`, command("sudoku hide --difficulty hard", "psst"));
  const starred = json("sudoku/hide", { message: "psst", stars: [1, 5] }).puzzles;
  assert.equal(`${starred.join("\n")}\n`, command("sudoku hide --stars 1,5", "psst"));
  const tray = command("gen sandwich --family small");
  const answers = command("run sandwich", tray).trim().split(/\s/).map(Number);
  assert.deepEqual(json("sandwich/solve", { tray }).answers, answers);
});

test("the vector solver visits solutions in the order of the command's", () => {
  const grids = command("sudoku random --count 200 --seed 1");
  const open = command("sudoku puzzle --difficulty expert --seed 1", grids)
    .trim()
    .split("\n")
    .map((it) => it.replace(/\d/, ".").replace(/\d(?=\D*$)/, "."));
  const native = spawnSync(binary, ["sudoku", "rate", "--json", "--from", "line"], {
    input: open.join("\n"),
  });
  // A refusal names a cell in which the first two solutions differ.
  const causes = open.map((puzzle) => {
    const reply = call("sudoku/hint", JSON.stringify({ puzzle }));
    return JSON.parse(Buffer.from(reply.bytes)).error?.message;
  });
  const nativeCauses = JSON.parse(native.stdout).puzzles.map(({ error }) => error);
  assert.deepEqual(causes, nativeCauses);
  assert.ok(causes.filter(Boolean).length > 100);
});

test("a puzzle that needs nested chains has the command's rating", () => {
  const rated = json("sudoku/rate", { puzzle: NESTED });
  assert.equal(rated.rating, 10.8);
  assert.equal(rated.is_lower_bound, false);
  assert.deepEqual([rated], JSON.parse(command("sudoku rate --json", NESTED)).puzzles);
});

test("a sealed message takes its salt from the host", () => {
  const hide = () =>
    json("sudoku/hide", { message: "psst", difficulty: "easy", passphrase: "sesame" });
  const [text, other] = [hide(), hide()].map(({ puzzles }) => puzzles.join("\n"));
  assert.notEqual(command("sudoku solve", text), command("sudoku solve", other));
  assert.equal(json("sudoku/reveal", { text, passphrase: "sesame" }).message, "psst");
});

test("pictures are drawn, and faults are refusals", () => {
  const text = readFileSync("examples/puzzles.txt", "utf8");
  assert.equal(`${bytes("sudoku/print", { text }).subarray(0, 4)}`, "%PDF");
  assert.equal(`${bytes("sandwich/draw", { tray: "1 2\nNZ" }).subarray(1, 4)}`, "PNG");
  for (const [route, request] of [
    ["nowhere", "{}"],
    ["task", "{"],
    ["task", " ".repeat(2 ** 20 + 1)],
  ]) {
    const reply = call(route, request);
    assert.ok(reply.is_refusal && JSON.parse(Buffer.from(reply.bytes)).error.message);
  }
});

test("a photo is read as the command reads it", async () => {
  const { scan } = await loadEngine(`${site}/photos`);
  const reply = scan(readFileSync("examples/photo.jpg"));
  const [ours] = JSON.parse(Buffer.from(reply.bytes)).grids;
  const [native] = JSON.parse(command("sudoku scan --json examples/photo.jpg")).grids;
  for (const key of ["clues", "entries", "doubtful", "corners"]) {
    assert.deepEqual(ours[key], native[key]);
  }
});
