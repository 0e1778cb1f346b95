// A score depends on the program alone, and not on who runs it.
import { join } from 'node:path';
import { check } from '../../scripts/testing/commands';
import { folderWith, writeTree } from '../../scripts/testing/folders';
import { testWith, toolsFor } from '../../scripts/testing/needs';
import {
  causesOf,
  gradeOf,
  gradeStyles,
  mapStyles,
  STYLES,
  SUITE,
} from '../../scripts/testing/styles/table';

async function checkStyle({ files }) {
  const cwd = folderWith(SUITE);
  writeTree(join(cwd, 'mine'), files);
  const { cases } = await check(cwd, 'suite', '--solution', 'mine', '--jobs', '1');
  return cases.map(({ cause }) => cause);
}

for (const [ending, styles] of STYLES) {
  const sandboxed = testWith('bwrap', ...toolsFor(`a.${ending}`));
  const hasShortcut = Object.values(styles).some(({ takesShortcut }) => takesShortcut);

  sandboxed(`each style of .${ending} does the same under check`, async () => {
    expect(await mapStyles(styles, checkStyle)).toEqual(await mapStyles(styles, causesOf));
  });

  sandboxed.each(hasShortcut ? [[[]], [['--fresh']]] : [[['--fresh']]])(
    `each style of .${ending} does the same under grade %j`,
    async (flags) => {
      expect(await gradeStyles(styles, ...flags)).toEqual(await mapStyles(styles, gradeOf));
    },
  );
}
