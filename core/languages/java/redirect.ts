import { CLASS, TEXT, type ClassFile, type Member } from './class-file';

const SEEDED = 'goldenrun/Seeded';
const RANDOM = 'java/util/Random';
/** Two instructions of the JVM. */
const NEW = 0xbb;
const DUP = 0x59;

/** Classes that ours replace wherever they are named. */
const CLASSES: Record<string, string> = {
  'java/io/Console': 'goldenrun/Console',
  'java/util/concurrent/ThreadLocalRandom': SEEDED,
};
const NAMED_CLASS = new RegExp(`(?<=^|L)(${Object.keys(CLASSES).join('|')})(?=;|$)`, 'g');

/** Calls that go to the method of the same name in a class of ours. */
const CALLS: Record<string, string> = {
  'java/lang/System.console': 'goldenrun/Console',
  'java/lang/Math.random': SEEDED,
  'java/lang/StrictMath.random': SEEDED,
  'java/util/Collections.shuffle': SEEDED,
  [`${RANDOM}.<init>`]: SEEDED,
};
const WARM_CALLS: Record<string, string> = {
  ...CALLS,
  'java/lang/System.exit': 'goldenrun/WarmHost',
};

/** The class with its console, its generators and, in a warm JVM, `System.exit` replaced by ours. */
export function redirect(file: ClassFile, isWarm = false): Buffer {
  const standInFor = ({ owner, name, descriptor }: Member): string | undefined =>
    // Java 21 has a `shuffle` that takes any generator, and ours must compile on Java 11.
    descriptor.includes('RandomGenerator')
      ? undefined
      : (isWarm ? WARM_CALLS : CALLS)[`${owner}.${name}`];
  const namesClass = Object.keys(CLASSES).some((name) => file.bytes.includes(name));
  if (!namesClass && !file.members.some(standInFor)) return file.bytes;

  const bytes = Buffer.from(file.bytes);
  const added: Buffer[] = [];
  for (const member of file.members) {
    const standIn = standInFor(member);
    if (!standIn) continue;
    const name = bytes.readUInt16BE(8);
    added.push(Buffer.of(TEXT), textConstant(standIn), Buffer.of(CLASS, ...u2(name)));
    bytes.writeUInt16BE(name + 2, 8);
    const owner = bytes.readUInt16BE(member.ownerOffset);
    if (member.owner === RANDOM) constructInstead(bytes.subarray(file.poolEnd), owner, name + 1);
    bytes.writeUInt16BE(name + 1, member.ownerOffset);
  }

  const pieces: Buffer[] = [];
  let copied = 0;
  for (const offset of file.nameOffsets) {
    const end = offset + 2 + bytes.readUInt16BE(offset);
    const text = bytes.toString('latin1', offset + 2, end);
    const renamed = text.replace(NAMED_CLASS, (name) => CLASSES[name] ?? name);
    pieces.push(bytes.subarray(copied, offset), textConstant(renamed));
    copied = end;
  }
  const { poolEnd } = file;
  return Buffer.concat([
    ...pieces,
    bytes.subarray(copied, poolEnd),
    ...added,
    bytes.subarray(poolEnd),
  ]);
}

/**
 * Changes `new Random` and `extends Random`, but not a variable's type, which may hold a SecureRandom.
 * `body` follows the constants. javac writes each `new` as these four bytes.
 */
function constructInstead(body: Buffer, theirs: number, ours: number): void {
  if (body.readUInt16BE(4) === theirs) body.writeUInt16BE(ours, 4);
  const construction = Buffer.of(NEW, ...u2(theirs), DUP);
  while (body.includes(construction)) body.writeUInt16BE(ours, body.indexOf(construction) + 1);
}

function textConstant(text: string): Buffer {
  return Buffer.concat([Buffer.of(...u2(text.length)), Buffer.from(text, 'latin1')]);
}

/** The JVM specification's name for two bytes, the high one first. */
function u2(value: number): number[] {
  return [value >> 8, value & 0xff];
}
