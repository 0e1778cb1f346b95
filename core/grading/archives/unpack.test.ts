import { gzipSync } from 'node:zlib';
import { Header } from 'tar/header';
import { zipOf } from '../../../scripts/testing/grading';
import { unpack } from './unpack';

const SOURCE = 'print(1)';
const ZIP = zipOf({ 'main.py': SOURCE });
const TAR = Buffer.alloc(2048);
new Header({ path: 'main.py', size: SOURCE.length, type: 'File' }).encode(TAR);
TAR.write(SOURCE, 512);

async function unpacked(files) {
  const entries = Object.entries(files).map(([path, content]) => ({
    path,
    size: content.length,
    read: async () => Buffer.from(content),
  }));
  const notes = [];
  const found = await unpack(entries, notes);
  return { names: [...found.keys()], source: found.get('main.py')?.toString(), notes };
}

test.each([
  ['lab.zip', ZIP],
  ['lab.rar', ZIP],
  ['lab', ZIP],
  ['lab.zip.txt', ZIP],
  ['lab.py', ZIP],
  ['lab.zip', gzipSync(TAR)],
  ['lab.tar.gz', TAR],
  ['lab.gz', gzipSync(TAR)],
])('%s is opened by its first bytes', async (name, bytes) => {
  expect(await unpacked({ [name]: bytes })).toEqual({
    names: ['main.py'],
    source: SOURCE,
    notes: [],
  });
});

test.each([
  ['lab.zip', '526172211a070100', 'RAR'],
  ['lab.7z', '377abcaf271c0004', '7z'],
  ['lab.tar.xz', 'fd377a585a000004', 'xz'],
  ['lab.tar.bz2', '425a6839314159265359', 'bzip2'],
  ['lab', '28b52ffd0458', 'zstd'],
  ['lab.zip', '3c68746d6c3e', 'no archive'],
])('%s that starts with %s is named as not unpacked', async (name, start, kind) => {
  expect((await unpacked({ [name]: Buffer.from(start, 'hex') })).notes).toEqual([
    expect.stringMatching(new RegExp(`^${name} .*not unpacked.*${kind}`)),
  ]);
});

test.each([
  [{ 'a.py': SOURCE, 'words.gz': gzipSync('data') }],
  [{ 'main.go': '', 'words.gz': gzipSync('data') }],
  [{ 'essay.docx': ZIP, 'course.jar': ZIP }],
])('data, documents and libraries stay packed (%#)', async (files) => {
  expect(await unpacked(files)).toMatchObject({ names: Object.keys(files), notes: [] });
});
