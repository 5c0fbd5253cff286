// Cargo's runner for a test program in WebAssembly. That has neither arguments nor output: it runs
// all its tests, and the first to fail throws, with its name in the trace.

import { readFileSync } from "node:fs";
import process from "node:process";

Error.stackTraceLimit = 60;
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
