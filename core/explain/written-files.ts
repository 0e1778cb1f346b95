// Causes for a file that cannot be compared line by line.
import type { WrittenFile } from '../run/run';
import type { Attachment } from '../suite/attachments';
import { bytesOf } from '../support/exact-bytes';
import { count } from '../support/words';
import type { Diagnosis } from './mistake';

export function unwritten(name: string, file: WrittenFile | undefined): Diagnosis {
  const problem = file && 'problem' in file ? file.problem : 'missing';
  if (problem === 'too-large')
    return { cause: 'output-limit', hint: `Your ${name} is far longer than the expected one.` };
  const hint =
    problem === 'missing'
      ? `Your program should write the file ${name} in its working folder, but there is none.`
      : `Your ${name} is a link, a folder or a special file. It must be an ordinary file.`;
  return { cause: 'missing-output', hint };
}

export function wrongBytes({ name, bytes: want }: Attachment, text: string): Diagnosis {
  const got = bytesOf(text);
  const at = want.subarray(0, got.length).findIndex((byte, index) => byte !== got[index]);
  const byteOf = (bytes: Buffer): string => `0x${bytes.toString('hex', at, at + 1)}`;
  const hint =
    at < 0
      ? `Your ${name} has ${count(got.length, 'byte')} instead of ${want.length}.`
      : `At offset ${at}, your ${name} has the byte ${byteOf(got)} instead of ${byteOf(want)}.`;
  return { cause: 'other', hint };
}

export function emptyFile(name: string): Diagnosis {
  return {
    cause: 'missing-output',
    hint: `Your program makes the file ${name}, but leaves it empty.`,
  };
}
