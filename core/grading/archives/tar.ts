import { Parser } from 'tar/parse';
import { LINK_PROBLEM, OUTSIDE_PROBLEM, type Entry } from '../../languages/files/entry';
import { leadsOutside } from '../../support/files';

/** Fed in pieces, so that a small file cannot swell past the limit at once. */
const PIECE_BYTES = 1 << 14;

/** Reads a tar, compressed or not. `spend` is told each entry's size first, and may throw. */
export function listTar(bytes: Buffer, spend: (bytes: number) => void): Promise<Entry[]> {
  return new Promise((resolve, reject) => {
    const entries: Entry[] = [];
    const parser = new Parser({ strict: true });
    let unspent = 0;
    parser.on('entry', (item) => {
      const path = item.path.replace(/(^|\/)(\.\/)+/g, '$1').replace(/^\.$/, '');
      const isFolder = item.type === 'Directory';
      const problem = leadsOutside(path)
        ? OUTSIDE_PROBLEM
        : isFolder || item.type.endsWith('File')
          ? undefined
          : LINK_PROBLEM;
      const pieces: Buffer[] = [];
      item.on('data', (piece: Buffer) => pieces.push(piece));
      unspent += item.size + 512;
      entries.push({
        path: isFolder ? path.replace(/(?<=[^/])$/, '/') : path,
        size: item.size,
        read: async () => Buffer.concat(pieces),
        problem,
      });
    });
    parser.on('error', reject).on('end', () => resolve(entries));
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      parser.write(bytes.subarray(at, at + PIECE_BYTES));
      spend(unspent);
      unspent = 0;
    }
    parser.end();
  });
}
