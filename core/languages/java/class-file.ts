/** Bytes that follow a constant's tag, by tag. Text (1) gives its own length. JVM specification, 4.4. */
const CONSTANT_BYTES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];
export const TEXT = 1;
const LONG = 5;
const DOUBLE = 6;
export const CLASS = 7;
const STRING = 8;
/** The tags of a field, a method and an interface's method. */
const MEMBERS = [9, 10, 11];
const PUBLIC_STATIC = 0x0009;

export interface ClassFile {
  /** With slashes. */
  name: string;
  /** The file that it was compiled from. */
  source: string;
  bytes: Buffer;
  /** `classic` is `public static void main(String[])`; newer Javas accept `other` forms. */
  main: 'classic' | 'other' | 'none';
  /** Each field and method that its code can reach. */
  members: Member[];
  poolEnd: number;
  /** Where each text constant starts that is not one of the program's strings. */
  nameOffsets: number[];
}

export interface Member {
  owner: string;
  name: string;
  descriptor: string;
  /** Where the constant names its owner. */
  ownerOffset: number;
}

/** Reads what javac has just written, so it need not be checked. */
export function readClassFile(bytes: Buffer, source: string): ClassFile {
  const u2 = (offset: number): number => bytes.readUInt16BE(offset);
  const offsets: number[] = [0];
  let at = 10;
  while (offsets.length < u2(8)) {
    const tag = bytes.readUInt8(at++);
    offsets.push(at);
    if (tag === LONG || tag === DOUBLE) offsets.push(0);
    at += tag === TEXT ? 2 + u2(at) : (CONSTANT_BYTES[tag] ?? 0);
  }
  const poolEnd = at;
  const constant = (offset: number): number => offsets[u2(offset)] ?? 0;
  const text = (offset: number): string => {
    const start = constant(offset) + 2;
    return bytes.toString('utf8', start, start + u2(start - 2));
  };

  const members = offsets
    .filter((offset) => MEMBERS.includes(bytes[offset - 1] ?? 0))
    .map((offset) => ({
      owner: text(constant(offset)),
      name: text(constant(offset + 2)),
      descriptor: text(constant(offset + 2) + 2),
      ownerOffset: offset,
    }));

  let main: ClassFile['main'] = 'none';
  at += 8 + 2 * u2(at + 6);
  for (const table of ['fields', 'methods']) {
    let left = u2(at);
    for (at += 2; left > 0; left--) {
      if (table === 'methods' && text(at + 2) === 'main' && main !== 'classic') {
        const takesArgs = text(at + 4) === '([Ljava/lang/String;)V';
        if (takesArgs && (u2(at) & PUBLIC_STATIC) === PUBLIC_STATIC) main = 'classic';
        else if (takesArgs || text(at + 4) === '()V') main = 'other';
      }
      let attributes = u2(at + 6);
      for (at += 8; attributes > 0; attributes--) at += 6 + bytes.readUInt32BE(at + 2);
    }
  }
  const strings = new Set(offsets.filter((offset) => bytes[offset - 1] === STRING).map(constant));
  const nameOffsets = offsets.filter(
    (offset) => bytes[offset - 1] === TEXT && !strings.has(offset),
  );
  return { name: text(constant(poolEnd + 2)), source, bytes, main, members, poolEnd, nameOffsets };
}
