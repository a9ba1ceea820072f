// Node loads this before a student's program. It prints the marks that python.py describes.
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const { Readable } = require("node:stream");

const { readSync, writeSync } = fs;
const soon = setImmediate;
const print = (text) => writeSync(1, text) >= 0;
process.stdout._handle?.setBlocking(true);
process.stderr.write = (...parts) => process.stdout.write(...parts);

fs.readSync = (file, ...rest) => {
  if (file === 0) print("\0?\n");
  return readSync(file, ...rest);
};

// The last argument is the seed, from which all the program's dice then follow.
const seed = process.argv.pop();
let draws = 0;
Math.random = () => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;

// A timer fires at once, and the program counts as waiting only when none is left.
let timers = 0;
globalThis.setTimeout = (action, _delay, ...values) => {
  timers += 1;
  return soon(() => {
    timers -= 1;
    action(...values);
    soon(feed);
  });
};
require("node:timers/promises").setTimeout = () => new Promise((done) => setTimeout(done));

const input = Object.assign(new Readable({ read: () => soon(feed) }), { fd: 0 });
Object.defineProperty(process, "stdin", { value: input });
input.on("resume", () => soon(feed));

function feed() {
  if (timers || !input.readableFlowing || input.readableLength) return;
  const line = Buffer.alloc(1024);
  input.push(line.subarray(0, fs.readSync(0, line)));
}

process.on("uncaughtException", (error) => {
  print(`\0!\n${String(error.stack).split("\n").slice(0, 2).join("\n")}\n`);
  process.exit(1);
});
