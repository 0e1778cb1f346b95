import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { goldenrun } from '../../../scripts/testing/commands';
import { folderWith } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';
import { BuildTools } from '../build-tools';
import { findJdk } from './jdk';

/** Checks a right program where the only `javac` is a link to this shell script. */
function checkWithJavac(script) {
  const bin = folderWith();
  writeFileSync(join(bin, 'stand-in'), `#!/bin/sh\n${script}`, { mode: 0o755 });
  symlinkSync('stand-in', join(bin, 'javac'));
  const cwd = folderWith({
    'a.transcript': 'Hi\n',
    'Hi.java': 'class Hi { public static void main(String[] a) { System.out.println("Hi"); } }',
  });
  return goldenrun(['check', 'a.transcript', '--solution', 'Hi.java'], { cwd, env: { PATH: bin } });
}

testWith('linux', 'javac')('a javac that works only by its link, as in mise, serves', async () => {
  const real = `${findJdk(new BuildTools()).java}c`;
  const { status } = await checkWithJavac(`case $0 in */javac) exec '${real}' "$@"; esac; exit 1`);
  expect(status).toBe(0);
});

testWith('linux')("a javac that only says that there is no JDK, as a Mac's, is none", async () => {
  expect(await checkWithJavac('echo Unable to locate a Java Runtime. >&2; exit 1')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/needs javac.*Install a JDK/),
  });
});
