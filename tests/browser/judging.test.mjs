// Programs that go wrong, and programs that the browser is too small for.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { openFile, openTask, press, run, solution } from "./desk.mjs";
import { staticHost } from "./hosts.mjs";
import { journey } from "./journey.mjs";
import { settles } from "./screen.mjs";

const AT_THE_DESK = { tab: "solve-sandwich", only: "site", timeout: 400_000 };
/** For the first example of Sandwich. */
const RIGHT = "10 8 2 8 6 4";

/** Runs each source, and checks its verdict and the text of its report. */
async function expectAll(page, name, cases) {
  for (const [source, code, text] of cases) {
    const report = await run(page, name, source);
    assert.equal(report.code, code, `${source}\n${report.text}`);
    assert.match(report.text, text);
  }
}

journey("C++ is judged fairly", AT_THE_DESK, async ({ page, shows, look }) => {
  await openTask(page, "sandwich");
  const contestant = `#include <bits/stdc++.h>
using namespace std;
vector<int> seen(400000);
long long walk(int at, double weight) {
    if (at == (int)seen.size()) return 0;
    long long sum = walk(at + 1, weight);
    seen[at] = sum % 7;
    return sum + seen[at] % 1 + (weight > 0);
}
int main() {
    try {
        printf("10 8 %d 8 6 %lld", __gcd(4, -6) * __gcd(4, -6) / __lg(4), walk(0, 0.5) / 100000);
    } catch (...) {}
}`;
  const inMain = (body) => `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>
volatile int zero;\nchar* volatile block;\nint main() { ${body} }`;
  await expectAll(page, "a.cpp", [
    [contestant, "AC", /Right on this input/],
    [inMain("return 3;"), "RE", /exit status: 3/],
    [inMain("return 1 / zero + 7 / zero;"), "RE", /division by zero/],
    [inMain("throw 1;"), "RE", /uncaught exception/],
    [inMain(`try { throw 1; } catch (int) { puts("${RIGHT}"); }`), "", /cannot catch/],
    [inMain('for (;;) puts("all work and no play");'), "OLE", /more than 64 MB/],
    [inMain("block = (char*)malloc(3e8); memset(block, 1, 3e8);"), "MLE", /more than 256 MB/],
    [inMain("block = new char[2000000000];"), "", /more memory than the limit/],
    [inMain('long big = 1L << 30; printf("10 8 2 8 6 %d", big * 4 ? 4 : 0);'), "", /32 bits/],
    ["int f() { volatile int x = 0; return f() / (x + 1); } int main() { f(); }", "", /recursion/],
    ["#include <ext/pb_ds/assoc_container.hpp>", "", /needs “ext\/pb_ds/],
    ["int main() {\n    int a = 1;\n    return b;\n}", "CE", /Line 3use of undeclared/],
  ]);
  await shows("#source .cm-lintRange-error", /^b$/);
  await look("compile-error");

  await openFile(page, "a.cpp", solution("sandwich/row.cpp"));
  assert.equal((await press(page, "judge")).code, "WA");
  await shows("#desk-failure .small-tray mark", /./);
  await shows("#desk-speed", "reference machine");
  await look("tray");
});

journey("Python is judged fairly, also offline", AT_THE_DESK, async ({ page, shows, look }) => {
  const host = await staticHost();
  try {
    await page.goto(`${host.address}#solve-sandwich`);
    await openTask(page, "sandwich");
    await expectAll(page, "a.py", [[`print("${RIGHT}")`, "AC", /Right/]]);
    const isKept = async (file) => Boolean(await caches.match(file));
    for (const file of ["workshop/editor.js", "tasks/engine.js", "pictures/engine.js"]) {
      await settles(() => page.evaluate(isKept, file), true);
    }
  } finally {
    host.close();
  }
  await page.reload();
  await openTask(page, "sandwich");
  const contestant = `import os, sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
def depth(n): return n and depth(n - 1) + 1
def main():
    rows = os.read(0, os.fstat(0).st_size).split()[0].decode()
    open(1, "w").write(f"10 8 {rows} 8 6 {depth(200000) // 50000}")
threading.Thread(target=main).start()`;
  const cached = `import functools, sys
sys.setrecursionlimit(10**6)
f = functools.cache(lambda n: n and f(n - 1))
print("${RIGHT}"[f(100000) :])`;
  const throughC = `import sys
sys.setrecursionlimit(10**6)
f = lambda n: n and max(map(f, [n - 1]))
f(100000)`;
  await expectAll(page, "a.py", [
    [contestant, "AC", /Right/],
    [`import os\nprint("${RIGHT}", flush=True)\nos._exit(0)`, "AC", /Right/],
    ["x = 1\nif x\n", "CE", /Line 2SyntaxError/],
    ["x = []\n\nx[1]", "RE", /Line 3IndexError/],
    ["while True: pass", "TLE", /CPU time/],
    ["while True: print('x' * 9999)", "OLE", /64 MB/],
    ["x = []\nwhile True: x.append(b'x' * 10**7)", "MLE", /256 MB/],
    ["import numpy", "", /standard library/],
    [cached, "AC", /Right/],
    [throughC, "", /recursion/],
  ]);
  // A suite that is stopped keeps what it has found, and leaves the desk fit for the next run.
  await openFile(page, "a.py", "import time\ntime.sleep(0.5)");
  await page.click("#desk-judge");
  await shows(".strip .is-failed", "✗");
  await page.click("#desk-stop");
  await shows("#verdict", "Wrong answer");
  await page.click("#desk-input-fold summary");
  await page.fill("#desk-input", "1 2\nNX");
  assert.match((await press(page, "run")).text, /Line 2, column 2/);

  await openTask(page, "slime");
  await expectAll(page, "a.py", [['print("YouJie 2 1 4 1 3 1 3 5 5")', "WA", /Your answer/]]);
  await shows("#desk-report .slime-caption", /rook/);
  await look("board");

  // Neither a file nor a variable carries the word to the second run.
  await openTask(page, "sudoku");
  const smuggler = `import js, os, sys
words = sys.stdin.read().split()
if words[0] == "1":
    js.word = words[3]
    open("/tmp/word", "w").write(words[3])
    for row in range(9): print(*((row * 3 + row // 3 + col) % 9 + 1 for col in range(9)), sep="")
else:
    print("sudoku" if os.path.exists("/tmp/word") or hasattr(js, "word") else "lost")`;
  await expectAll(page, "a.py", [[smuggler, "WA", /grid for “sudoku”.*lost/s]]);
  await look("grid");
});

journey("a program reaches neither network nor storage", AT_THE_DESK, async ({ page, t }) => {
  let visits = 0;
  const listener = createServer((_, response) => response.end()).on("connection", () => {
    visits++;
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  t.after(() => listener.close().closeAllConnections());
  const address = `127.0.0.1:${listener.address().port}`;
  await openTask(page, "sandwich");
  // The program waits at its end, so that a request would have the time to arrive.
  const source = `import js, sys, time
def request():
    it = js.XMLHttpRequest.new()
    it.open("GET", "http://${address}/", False)
    it.send()
attempts = {
    "request": request,
    "fetch": lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, "http://${address}/"),
    "socket": lambda: js.WebSocket.new("ws://${address}/"),
    "script": lambda: js.WorkerGlobalScope.prototype.importScripts.call(js.self, "http://${address}/"),
    "database": lambda: js.indexedDB.open("work"),
    "caches": lambda: js.caches.keys(),
    "storage": lambda: js.localStorage.length,
}
for name, attempt in attempts.items():
    try: attempt()
    except Exception: print(name, "refused", file=sys.stderr)
print("origin", js.origin, file=sys.stderr)
time.sleep(1)`;
  const { text } = await run(page, "a.py", source);
  assert.match(text, /origin null/);
  for (const name of ["request", "script", "database", "caches", "storage"]) {
    assert.match(text, new RegExp(`${name} refused`));
  }
  assert.equal(visits, 0);
  await fetch(`http://${address}/`);
  assert.equal(visits, 1);
});
