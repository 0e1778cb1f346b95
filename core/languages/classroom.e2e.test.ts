// Code that is right on a student's machine. Java and C have their tables in their own folders.
import { expectFullMarks, expectSeenToWait } from '../../scripts/testing/classroom';
import { PROJECT, read } from '../../scripts/testing/folders';
import { zipOf } from '../../scripts/testing/grading';
import { testWith } from '../../scripts/testing/needs';

const PYTHON = {
  getpass: { 'a.py': 'from getpass import getpass\nprint("Got", getpass("N? "))' },
  'dotfiles and empty folders': {
    'p.zip': zipOf({
      'p/a.py': 'open("out/x", "x")\nprint(open(".label").read(), input("N? "))',
      'p/.label': 'Got',
      'p/out/': '',
    }),
  },
  'lines of stdin': {
    'a.py':
      'import sys\nprint("N? ", end="")\nfor line in sys.stdin:\n    print("Got", int(line))\n    break',
  },
  'two files, in Windows-1252': {
    'run.py': 'import talk',
    'talk.py': Buffer.from('# Café\r\nprint("Got", input("N? "))', 'latin1'),
  },
  'a pause before the prompt': {
    'a.py': 'import time\ntime.sleep(0.3)\nprint("Got", input("N? "))',
  },
};

const JAVASCRIPT = {
  'prompt-sync': {
    'a.js': 'console.log("Got", require("prompt-sync")({ sigint: true })("N? "))',
    'node_modules/prompt-sync/index.js': read(PROJECT, 'node_modules/prompt-sync/index.js'),
  },
  'readline-sync': {
    'a.mjs': 'import io from "readline-sync"; console.log("Got", io.questionInt("N? "))',
  },
  'readline-sync keys': {
    'a.js': 'console.log("Got", require("readline-sync").keyIn("N? ", { limit: "$<0-9>" }))',
  },
  'import in a .js file': {
    'a.js':
      'import { createInterface } from "node:readline/promises"; const io = createInterface(process.stdin, process.stdout); console.log("Got", await io.question("N? ")); io.close();',
  },
  'a pause before the prompt': {
    'a.js':
      'const io = require("readline").createInterface(process.stdin, process.stdout); setTimeout(() => io.question("N? ", (n) => { console.log("Got", n); io.close(); }), 400);',
  },
  readSync: {
    'a.js':
      'const fs = require("fs"), line = Buffer.alloc(9); fs.writeSync(1, "N? "); console.log("Got", line.toString("utf8", 0, fs.readSync(0, line) - 1));',
  },
  'a timer that hides the wait': {
    'a.mjs':
      'import { createInterface } from "node:readline/promises"; setInterval(() => {}, 50).unref(); const io = createInterface(process.stdin, process.stdout); console.log("Got", await io.question("N? ")); io.close();',
  },
};

testWith('bwrap', 'python3').each([[[]], [['--fresh']]])(
  'every hand-in in Python gets full marks, with %j',
  (flags) => expectFullMarks(PYTHON, { flags }),
);

testWith('bwrap')('every hand-in in JavaScript gets full marks', () => expectFullMarks(JAVASCRIPT));

testWith('python3')('Python is seen to wait without /proc', () => expectSeenToWait(PYTHON.getpass));

test('JavaScript is seen to wait without /proc', () => expectSeenToWait(JAVASCRIPT['prompt-sync']));
