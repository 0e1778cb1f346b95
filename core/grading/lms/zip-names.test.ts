import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../../scripts/testing/folders';
import { zipOf } from '../../../scripts/testing/grading';
import { testWith } from '../../../scripts/testing/needs';
import { takeIn } from './intake';

/** Zips the files, and then puts these bytes in the place of as many bytes of their names. */
async function classOf(paths, bytesFor) {
  let zip = Buffer.from(zipOf(Object.fromEntries(paths.map((path) => [path, ''])))).toString(
    'latin1',
  );
  for (const [name, bytes] of Object.entries(bytesFor))
    zip = zip.replaceAll(Buffer.from(name).toString('latin1'), bytes);
  const source = join(folderWith({ 'class.zip': Buffer.from(zip, 'latin1') }), 'class.zip');
  const { submissions, close } = await takeIn(source, { out: 'out' });
  close();
  return submissions.map(({ entries }) => entries.map(({ path }) => path));
}

test.each([
  ['marked as UTF-8, but not', { exampleé: 'example\xe9\xe9', exampleè: 'example\xe8\xe8' }],
  [
    'in Shift JIS, with the byte of a backslash',
    { example1: '\x95\\ample1', example2: '\x95\\ample2' },
  ],
])('names %s stay two students', async (_, bytesFor) => {
  const paths = Object.keys(bytesFor).map((name) => `${name}/a.py`);
  expect(await classOf(paths, bytesFor)).toEqual([['a.py'], ['a.py']]);
});

test('a backslash still parts folders in a zip that uses it so', async () => {
  const paths = ['example1\\a.py', 'example2\\a.py'];
  expect(await classOf(paths, { example1: 'example\x82' })).toEqual([['a.py'], ['a.py']]);
});

test('names that the archiver has made one are refused', async () => {
  const lost = { example1: 'example?', example2: 'example?' };
  await expect(classOf(['example1/a.py', 'example2/a.py'], lost)).rejects.toThrow('Zip it again');
});

testWith('linux')('such names stay apart and readable after an unzip', async () => {
  const root = folderWith({ 'exampleé/a.py': 'utf-8' });
  for (const name of ['exampleé', 'exampleè']) {
    mkdirSync(Buffer.from(`${root}/${name}`, 'latin1'));
    writeFileSync(Buffer.from(`${root}/${name}/à.py`, 'latin1'), name);
  }
  const { submissions } = await takeIn(root, { out: 'out' });
  const texts = await Promise.all(submissions.map(({ entries }) => entries[0].read()));
  expect(texts.map(String).sort()).toEqual(['exampleè', 'exampleé', 'utf-8']);
});
