import { chmodSync, chownSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';
import { UserCache } from './user-cache';

function cacheWithFile() {
  const folder = join(folderWith(), '.cache', 'goldenrun');
  const cache = UserCache.open(folder);
  cache.save('a', Buffer.from('kept'));
  return { folder, cache, path: cache.find('a').path };
}

test('what is saved is found by a later command, under its name alone', () => {
  const later = UserCache.open(cacheWithFile().folder);
  expect([later.find('a').bytes.toString(), later.find('b')]).toEqual(['kept', undefined]);
});

test.each(['', 'kep', 'kapt'])('a file that has become %j is removed', (damaged) => {
  const { folder, cache, path } = cacheWithFile();
  writeFileSync(path, damaged);
  expect([cache.find('a'), readdirSync(folder)]).toEqual([undefined, []]);
});

test('an old file of ours goes when a new one is saved', () => {
  const { folder, cache, path } = cacheWithFile();
  writeFileSync(join(folder, 'notes'), '');
  for (const old of [path, join(folder, 'notes')]) utimesSync(old, 0, 0);
  cache.save('b', Buffer.of());
  expect(readdirSync(folder).sort()).toEqual([expect.stringMatching(/^b-/), 'notes']);
});

testWith('linux')('a folder in which others may write is not used', () => {
  const { folder } = cacheWithFile();
  chmodSync(folder, 0o777);
  expect(UserCache.open(folder)).toBeUndefined();
});

testWith('root')("another user's folder is not used, and nothing is left in their home", () => {
  const { folder } = cacheWithFile();
  const home = folderWith();
  for (const path of [folder, home]) chownSync(path, 1234, 1234);
  expect(UserCache.open(folder)).toBeUndefined();
  expect(UserCache.open(join(home, '.cache', 'goldenrun'))).toBeUndefined();
  expect(readdirSync(home)).toEqual([]);
});
