import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';
import { BuildTools } from '../build-tools';
import { findJdk, runFlags } from './jdk';

afterEach(() => jest.restoreAllMocks());

/** The JDK that is found where the only `javac` is a link to this shell script. */
function findBehind(script) {
  const bin = folderWith();
  writeFileSync(join(bin, 'stand-in'), `#!/bin/sh\n${script}`, { mode: 0o755 });
  symlinkSync('stand-in', join(bin, 'javac'));
  jest.replaceProperty(process, 'env', { PATH: bin });
  return findJdk(new BuildTools());
}

testWith('linux', 'javac')('a javac that works only by its link, as in mise, serves', () => {
  const real = findJdk(new BuildTools());
  expect(findBehind(`case $0 in */javac) exec '${real.java}c' "$@"; esac; exit 1`)).toEqual(real);
});

testWith('linux')("a javac that only says that there is no JDK, as a Mac's, is none", () => {
  expect(() => findBehind('echo Unable to locate a Java Runtime. >&2; exit 1')).toThrow(
    /needs javac.*Install a JDK/,
  );
});

test.each([
  [undefined, 'language=en script= country=US variant='],
  ['de', 'language=de script= country= variant='],
  ['es-419', 'language=es script= country=419 variant='],
  ['sr-Latn-RS', 'language=sr script=Latn country=RS variant='],
  ['ca-ES-valencia', 'language=ca script= country=ES variant=valencia'],
])("the locale %s sets every part of a JVM's own", (locale, expected) => {
  const parts = runFlags(64, locale).flatMap((flag) => /^-Duser\.(.*)/.exec(flag)?.[1] ?? []);
  expect(parts.join(' ')).toBe(expected);
});
