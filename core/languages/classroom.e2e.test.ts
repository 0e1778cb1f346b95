// Code that is right on a student's machine. `npm run test:toolchains` runs these with other compilers.
import { checkAsOnMac } from '../../scripts/testing/commands';
import { folderWith, PROJECT, read, writeTree } from '../../scripts/testing/folders';
import { grade, zipOf } from '../../scripts/testing/grading';
import { testWith, toolsFor } from '../../scripts/testing/needs';

const SUITE = { 'suite/a.transcript': 'N? [7]\nGot 7\n', 'suite/b.transcript': 'N? [8]\nGot 8\n' };

const JAVA_BODY =
  'System.out.print("N? "); System.out.println("Got " + new java.util.Scanner(System.in).next());';
const java = (body, head = 'public static void main(String[] args) throws Exception') =>
  `import java.io.*; public class A { ${head} { ${body} } }`;

const HAND_INS = {
  java: {
    console: {
      'A.java': java(
        'Console c = System.console(); c.printf("Got %s%n", new String(c.readPassword("N? ")));',
      ),
    },
    'instance main': { 'A.java': java(JAVA_BODY, 'void main()') },
    'compact source': {
      'A.java':
        'void main() { var all = new ArrayList<String>(); all.add(IO.readln("N? ")); IO.println("Got " + all.get(0)); }',
    },
    'another file name': { 'lab-1.java': java(JAVA_BODY) },
    'named like a test': {
      'ATest.java': java(JAVA_BODY).replace('class A', 'class ATest'),
      'Warm.java': 'class Warm { public static void main(String[] a) {} }',
    },
    'broken drafts': {
      'A.java': java('Talk.go();'),
      'Talk.java': `class Talk { static void go() { ${JAVA_BODY} } }`,
      'Draft.java': 'class Talk { oops',
    },
    'an IDE project': {
      'p.zip': zipOf({
        'p/src/A.java': java(
          JAVA_BODY.replace(
            '"Got "',
            'new BufferedReader(new FileReader("data\\\\Label.txt")).readLine()',
          ),
        ),
        'p/data/label.txt': 'Got ',
      }),
    },
  },
  py: {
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
  },
  js: {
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
    'a long pause': {
      'a.js':
        'const io = require("readline").createInterface(process.stdin, process.stdout); setTimeout(() => io.question("N? ", (n) => { console.log("Got", n); io.close(); }), 2800);',
    },
  },
};

for (const [language, handIns] of Object.entries(HAND_INS)) {
  const needs = toolsFor(`a.${language}`);
  testWith('bwrap', ...needs).each([[[]], [['--fresh']]])(
    `every ${language} hand-in gets full marks, with %j`,
    async (flags) => {
      const cwd = folderWith(SUITE);
      for (const [name, files] of Object.entries(handIns)) writeTree(`${cwd}/class/${name}`, files);
      const { rows } = await grade({ cwd }, 'class', ...flags);
      expect(rows).toHaveLength(Object.keys(handIns).length);
      expect(
        rows
          .filter(({ score }) => score !== '2')
          .map(({ student, cause }) => `${student}: ${cause}`),
      ).toEqual([]);
    },
  );

  testWith(...needs)(`a ${language} program is seen to wait without /proc`, async () => {
    const { cases } = await checkAsOnMac(
      folderWith({ ...SUITE, ...Object.values(handIns)[0] }),
      'suite',
      '--solution',
      '.',
      '--fresh',
    );
    expect(cases.map(({ status, waitsUnseen }) => waitsUnseen ?? status)).toEqual([
      'passed',
      'passed',
    ]);
  });
}
