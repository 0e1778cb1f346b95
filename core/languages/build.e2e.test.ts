import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { check, goldenrun } from '../../scripts/testing/commands';
import { example, folderWith, PROJECT } from '../../scripts/testing/folders';
import {
  failureEverywhere,
  GREETING,
  GREETING_PY,
  greetingFailure,
} from '../../scripts/testing/greeting';
import { testWith, toolsFor } from '../../scripts/testing/needs';
import { replaceOnce } from '../../scripts/testing/replace-once';

const JAVA_BODY = `
  System.out.printf("Name? ");
  String name = new Scanner(System.in).nextLine();
  System.out.printf("Age? ");
  int age = new Scanner(System.in).nextInt();
  System.out.printf("Hello, %s! It's a fine day.%n%nHalf your age is %.1f%n", name, age / 2.0);`;
const java = (body = JAVA_BODY, top = '') => `${top}
import java.util.Scanner;
public class Hi { // Café
  public static void main(String[] args) throws Exception {${body}
  }
}`;
const C = `#include <stdio.h>
int main(void) {
  char name[20]; int age;
  printf("Name? "); scanf("%19s", name);
  printf("Age? "); scanf("%d", &age);
  printf("Hello, %s! It's a fine day.\\n\\nHalf your age is %.1f\\n", name, age / 2.0);
}`;
const GOODBYE_JS = "`Hello, ${name}! It's a fine day.\\n\\nHalf your age is ${age / 2}`";

const CORRECT = {
  'Java with two Scanners and printf': { 'Hi.java': java() },
  'Java with a package line and System.exit(0)': {
    'Hi.java': java(`${JAVA_BODY} System.exit(0);`, 'package edu.cs1;'),
  },
  'Java in several files, beside a test that cannot compile': {
    'src/app/Hi.java': java('util.Talk.go();', 'package app;'),
    'src/util/Talk.java': `package util; import java.util.*;
      public class Talk { public static void go() {${JAVA_BODY}} }`,
    'test/HiTest.java': 'import org.junit.Test; class HiTest {}',
  },
  'Java with a BOM and CRLF': { 'Hi.java': `\uFEFF${java().replaceAll('\n', '\r\n')}` },
  'Java in Windows-1252': { 'Hi.java': Buffer.from(java(), 'latin1') },
  'Java with a slow start': { 'Hi.java': java(`Thread.sleep(3000);${JAVA_BODY}`) },
  'Java with its extension in capitals': { 'Hi.JAVA': java() },
  "Java beside an IDE's own Main": {
    'Hi.java': java(),
    'Main.java': 'public class Main { public static void main(String[] args) {} }',
  },
  'C with no flush': { 'my hi.c': C },
  'C++ in several files': {
    'main.cpp': '#include "talk.h"\nint main() { talk(); }',
    'talk.h': 'void talk();',
    'talk.cpp': `\uFEFF${C.replace('int main', 'void talk')}`,
  },
  'Python in two files, in Windows-1252': {
    'run.py': 'import talk',
    'talk.py': Buffer.from(`# Café\r\n${GREETING_PY}`, 'latin1'),
  },
  'Python that sleeps between prompts': {
    'hi.py': replaceOnce(GREETING_PY, 'age = ', 'import time; time.sleep(0.5); age = '),
  },
  'JavaScript with readline': {
    'hi.mjs': `import { createInterface } from 'node:readline/promises';
      const io = createInterface({ input: process.stdin, output: process.stdout });
      const name = await io.question('Name? ');
      const age = await io.question('Age? ');
      console.log(${GOODBYE_JS});
      io.close();`,
  },
  'JavaScript with readSync': {
    'hi.js': `const fs = require('fs'), buffer = Buffer.alloc(99);
      const ask = (prompt) => (fs.writeSync(1, prompt), buffer.toString('utf8', 0, fs.readSync(0, buffer)).trim());
      const name = ask('Name? '), age = ask('Age? ');
      console.log(${GOODBYE_JS});`,
  },
};

for (const [title, files] of Object.entries(CORRECT)) {
  testWith(...toolsFor(...Object.keys(files)))(`passes: ${title}`, async () => {
    expect(await failureEverywhere(files)).toBeUndefined();
  });
}

for (const [suite, file] of [
  ['chess-elo', 'ChessElo.java'],
  ['rock-paper-scissors', 'RockPaperScissors.java'],
  ['rpsls', 'rpsls.cpp'],
  ['chess-elo', 'chess_elo.c'],
]) {
  testWith(...toolsFor(file))(`the example ${file} passes, replica goldens left out`, async () => {
    const report = await check(PROJECT, suite, '--solution', `examples/solutions/${file}`);
    expect(report.failed).toBe(0);
    expect(report.leftOut).toBeGreaterThan(0);
    expect(report.passed + report.leftOut).toBe(
      readdirSync(join(PROJECT, 'transcripts', suite)).filter((name) =>
        name.endsWith('.transcript'),
      ).length,
    );
  });
}

testWith('g++')("an rpsls solution may print the starter's banners", async () => {
  const padded = (indent, text) => (' '.repeat(indent) + text).padEnd(40);
  const source = example('solutions/rpsls.cpp')
    .replace(/ +EECS 183(?=\\n)/, padded(15, 'EECS 183'))
    .replace(/ {8}Rock-Paper-Scissors(?=\\n)/, padded(10, 'Rock-Paper-Scissors'))
    .replace(/ +Thanks for playing/, padded(11, 'Thanks for playing'))
    .replace(/ {8}Rock-Paper-Scissors!/, padded(10, 'Rock-Paper-Scissors!'));
  const files = { 'rps.cpp': replaceOnce(source, 'return 0;', 'cout << endl;') };
  expect((await check(folderWith(files), 'rpsls', '--solution', 'rps.cpp')).failed).toBe(0);
});

testWith('gcc')("nothing is written in the student's folder", async () => {
  const litter = replaceOnce(C, 'int age;', 'int age; fopen("log.txt", "w");');
  const cwd = folderWith({ 'hi.c': litter, 'a.transcript': GREETING });
  expect((await check(cwd, 'a.transcript', '--solution', 'hi.c')).passed).toBe(1);
  expect(readdirSync(cwd).sort()).toEqual(['a.transcript', 'hi.c']);
});

testWith('javac')('a compile error is shown once', async () => {
  const cwd = folderWith({ 'Hi.java': java('int x = ;') });
  const { status, stdout } = await goldenrun(['check', 'chess-elo', '--solution', '.'], { cwd });
  expect(status).toBe(1);
  expect(stdout.match(/Hi\.java:4: error/g)).toHaveLength(1);
});

test.each([
  [{ 'Hi.java': java() }, /needs javac.*apt install default-jdk/],
  [{ 'hi.c': C }, /needs gcc.*apt install build-essential/],
  [{ 'hi.py': GREETING_PY }, /needs python3.*python\.org/],
  [{ 'hi.rb': 'puts 1' }, /no source file in a language that goldenrun builds/],
  [{ 'a.py': 'input()', 'b.py': 'input()' }, /Several files could start the program: a.py, b.py/],
])('with no tools, case %# exits with 2 and says %s', async (files, message) => {
  const options = { cwd: folderWith(files), env: { PATH: '' } };
  expect(await goldenrun(['check', 'rpsls', '--solution', '.'], options)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

testWith('python3')('short pauses in a long dialogue do not add up to a timeout', async () => {
  const cwd = folderWith({
    'a.transcript': '? [x]\n'.repeat(110),
    'a.py': 'import time\nfor _ in range(110): time.sleep(0.1); input("? ")',
  });
  expect((await check(cwd, '.', '--solution', 'a.py', '--timeout', '10')).passed).toBe(1);
});

describe('feeds', () => {
  testWith('javac')('two Scanners fail only through a pipe, and are named', async () => {
    expect(await greetingFailure({ 'Hi.java': java() }, '--feed', 'pipe')).toMatchObject({
      hint: expect.stringContaining('two Scanners'),
    });
    expect(
      await greetingFailure({ 'Hi.java': java() }, '--feed=prompts', '--fresh'),
    ).toBeUndefined();
  });

  testWith('python3').each(['turns', 'prompts', 'pipe'])('%s compares in full', async (feed) => {
    expect(await greetingFailure({ 'hi.py': GREETING_PY }, '--feed', feed)).toBeUndefined();
    expect(
      await greetingFailure({ 'hi.py': `print("debug")\n${GREETING_PY}` }, '--feed', feed),
    ).toMatchObject({ cause: 'extra-output', line: 1 });
  });

  test('turns falls back to prompts when a timer hides the wait', async () => {
    const source = `setInterval(() => {}, 50).unref();\n${CORRECT['JavaScript with readline']['hi.mjs']}`;
    expect(await greetingFailure({ 'hi.mjs': source })).toBeUndefined();
  });
});
