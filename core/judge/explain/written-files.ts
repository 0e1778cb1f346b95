// Words for a file that cannot be compared line by line.
import type { InFile } from '../compare/finding';
import { bytesOf } from '../../support/exact-bytes';
import { count } from '../../support/words';
import type { Evidence } from './evidence';
import type { Diagnosis } from './mistake';

export function describeFile(
  { problem, written: name }: InFile,
  { expected, run }: Evidence,
): Diagnosis {
  if (problem !== 'bytes') return unwritten(name, problem);
  const want = expected.attached?.writes.find((file) => file.name === name)?.bytes as Uint8Array;
  const got = bytesOf((run.written?.[name] as { text: string }).text);
  const at = want.subarray(0, got.length).findIndex((byte, index) => byte !== got[index]);
  const byteOf = (bytes: Uint8Array): string => `0x${bytes[at]?.toString(16).padStart(2, '0')}`;
  const hint =
    at < 0
      ? `Your ${name} has ${count(got.length, 'byte')} instead of ${want.length}.`
      : `At offset ${at}, your ${name} has the byte ${byteOf(got)} instead of ${byteOf(want)}.`;
  return { cause: 'other', hint };
}

export function unwritten(name: string, problem: Exclude<InFile['problem'], 'bytes'>): Diagnosis {
  const hints = {
    missing: `Your program should write the file ${name} in its working folder, but there is none.`,
    special: `Your ${name} is a link, a folder or a special file. It must be an ordinary file.`,
    empty: `Your program makes the file ${name}, but leaves it empty.`,
    'too-large': `Your ${name} is far longer than the expected one.`,
  };
  return {
    cause: problem === 'too-large' ? 'output-limit' : 'missing-output',
    hint: hints[problem],
  };
}
