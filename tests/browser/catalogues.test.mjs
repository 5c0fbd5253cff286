// The messages in languages/*/page/ against the page's use of them.

import { Linter } from "eslint";
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { loadCatalogues, site } from "./hosts.mjs";

/** `language.js` reads it from every catalogue, for the menu. */
const OWN_NAME = "language-name";
const REPLAY_SCRIPTS = ["web/board.js", "web/replay.js"];

const { script, catalogues } = await loadCatalogues();

/** Each use of a message in a script: its id, and the names of its arguments. */
function usesIn(file) {
  const uses = [];
  const create = ({ sourceCode }) => ({
    CallExpression({ callee, arguments: [first, second] }) {
      const name = sourceCode.getText(callee);
      const entries = second?.properties ?? [];
      if (name === "Translator.bind") {
        uses.push(...entries.map(({ value }) => ({ file, id: value.value, names: [] })));
      } else if (name === "t" || name === "Translator.say") {
        uses.push({ file, id: first.value, names: entries.map(({ key }) => key.name).sort() });
      }
    },
  });
  const config = { plugins: { page: { rules: { uses: { create } } } }, rules: { "page/uses": 2 } };
  assert.deepEqual(new Linter().verify(readFileSync(file, "utf8"), config), []);
  return uses;
}

const scripts = readdirSync("web", { recursive: true })
  .filter((name) => name.endsWith(".js") && name !== "translator.js")
  .map((name) => `web/${name}`);
const html = readFileSync("web/index.html", "utf8");
const bound = [...html.matchAll(/data-(?:text|label|placeholder)="(.*?)"/g)];
const uses = [
  ...scripts.flatMap(usesIn),
  ...bound.map(([, id]) => ({ file: "web/index.html", id, names: [] })),
];

/** The placeables of a pattern, and of its variants. */
function placeablesOf(pattern) {
  const own = pattern.filter((part) => typeof part !== "string");
  return own.flatMap((it) => [it, ...Object.values(it.variants ?? {}).flatMap(placeablesOf)]);
}

for (const [language, messages] of Object.entries(catalogues)) {
  test(`no message of the page is missing or unused in ${language}`, () => {
    const used = new Set([OWN_NAME, ...uses.map(({ id }) => id)]);
    const missing = [...used].filter((id) => !(id in messages));
    const unused = Object.keys(messages).filter((id) => !used.has(id));
    assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
  });

  test(`each message in ${language} has just the arguments that it is given`, () => {
    for (const { file, id, names } of uses.filter(({ id }) => id in messages)) {
      const variables = new Set(placeablesOf(messages[id]).map(({ variable }) => variable));
      assert.deepEqual([...variables].sort(), names, `${id} in ${file}`);
    }
  });

  test(`each message in ${language} chooses among the same words as the English`, () => {
    const isPlural = (key) => /^(zero|one|two|few|many|\d+|\*)$/.test(key);
    const wordsOf = (pattern) =>
      placeablesOf(pattern)
        .flatMap(({ variants = {} }) => Object.keys(variants))
        .filter((key) => !isPlural(key));
    for (const [id, pattern] of Object.entries(messages)) {
      assert.deepEqual(wordsOf(pattern), wordsOf(catalogues.en[id] ?? []), id);
    }
  });

  test(`board.ftl in ${language} has all that a replay's page needs, and no id is there twice`, () => {
    const folder = `languages/${language}/page`;
    const idsIn = (file) => readFileSync(`${folder}/${file}`, "utf8").match(/^[\w-]+(?= *=)/gm);
    const needed = uses.filter(({ file }) => REPLAY_SCRIPTS.includes(file)).map(({ id }) => id);
    assert.deepEqual(new Set(idsIn("board.ftl")), new Set(needed));
    assert.deepEqual(readdirSync(folder).flatMap(idsIn).sort(), Object.keys(messages).sort());
  });
}

test("the site has the very messages of the server", () => {
  assert.equal(readFileSync(`${site}/catalogues.js`, "utf8"), script);
});
