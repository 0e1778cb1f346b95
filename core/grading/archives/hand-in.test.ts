import { zipSync } from 'fflate';
import { LINK_PROBLEM } from '../../languages/files/entry';
import { NotASolution } from '../../languages/solution';
import { openHandIn } from './hand-in';

const SOURCE = 'print(1 + 2)';
const RAR = Buffer.from('526172211a070100', 'hex');
const PASSED = [null, null];
const FAILED = [null, { cause: 'number' }];

function zipWith(change, name = 'main.py', level = 0) {
  const bytes = Buffer.from(zipSync({ [name]: Buffer.from(SOURCE) }, { level }));
  return change(bytes, bytes.lastIndexOf('PK\x01\x02')) ?? bytes;
}
const flipByte = (bytes) => void (bytes[bytes.indexOf('+ 2')] = '*'.charCodeAt(0));
const setMethod = (method) => (bytes, record) => void (bytes[record + 10] = method);

function open(files, notes = []) {
  const entries = Object.entries(files).map(([path, content]) => ({
    path,
    size: content?.length ?? 0,
    read: async () => Buffer.from(content),
    problem: content === undefined ? LINK_PROBLEM : undefined,
  }));
  return openHandIn(entries, notes);
}

describe.each([
  ['RAR archives', { 'lab.rar': RAR }],
  ['checksum is wrong', { 'lab.zip': zipWith(flipByte) }],
  ['words.txt was left out: it is damaged', { 'lab.zip': zipWith(flipByte, 'words.txt') }],
  ['damaged in the zip', { 'lab.zip': zipWith((bytes) => bytes.fill(255, 37, 41), 'main.py', 6) }],
  ['cut short', { 'lab.zip': zipWith((bytes) => bytes.subarray(0, -9)) }],
  ['Deflate64', { 'lab.zip': zipWith(setMethod(9)) }],
  ['method 77', { 'lab.zip': zipWith(setMethod(77)) }],
  [
    'password',
    { 'lab.zip': zipWith((bytes, record) => void (bytes[record + 8] |= 1), 'main.py', 6) },
  ],
  ['a link', { 'main.py': undefined }],
])('%s', (cause, files) => {
  test('is the cause of no score, where nothing else is there', async () => {
    const notes = [];
    await expect(open(files, notes)).rejects.toThrow(cause);
    expect(notes).toEqual([]);
  });

  test('costs a program beside it its score, unless that passes', async () => {
    const notes = [];
    const { confirm } = await open({ ...files, 'helper.py': SOURCE }, notes);
    confirm(PASSED);
    expect(notes).toEqual([expect.stringContaining(cause)]);
    expect(() => confirm(FAILED)).toThrow(NotASolution);
  });
});

test('a damaged notebook beside a helper is no zero', async () => {
  const { confirm } = await open({ 'lab.ipynb': '{ "cells": [', 'helper.py': SOURCE });
  expect(() => confirm(FAILED)).toThrow('lab.ipynb is damaged');
});

test.each([
  ['a link to data', { 'data.txt': undefined }],
  ['a namesake in an archive', { 'old.zip': zipWith(() => undefined) }],
])('%s excuses no failure', async (_, files) => {
  const { confirm } = await open({ ...files, 'main.py': SOURCE });
  expect(() => confirm(FAILED)).not.toThrow();
});

test.each([
  ['a newline', Buffer.from('\r\n')],
  ['more padding than a comment could be', Buffer.alloc(100_000)],
])("%s after a zip's end does no harm", async (_, tail) => {
  const { solution } = await open({ 'lab.zip': zipWith((bytes) => Buffer.concat([bytes, tail])) });
  expect(solution.sources.get('main.py')).toBe(SOURCE);
});

test.each([
  ['main.py.txt stands in place of main.py', { 'main.py.txt': SOURCE }],
  ['.main.py.icloud stands in place of main.py', { '.main.py.icloud': 'bplist00' }],
  ['Git LFS', { 'main.py': 'version https://git-lfs.github.com/spec/v1\n' }],
  ['only NUL bytes', { 'main.py': '\0'.repeat(99) }],
])('beside a helper, a failure gets no score where it says %j', async (cause, files) => {
  const { confirm } = await open({ ...files, 'util.py': 'x = 1' });
  expect(() => confirm(PASSED)).not.toThrow();
  expect(() => confirm(FAILED)).toThrow(cause);
});
