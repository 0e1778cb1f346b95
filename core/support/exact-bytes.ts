// Text in which equal text means equal bytes. A byte that is not UTF-8 becomes a lone surrogate,
// which no golden can hold, rather than U+FFFD, which one can.
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { attempt } from './attempt';

const SEQUENCE_OR_BYTE =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

const STRAY_BYTE = /([\udc80-\udcff])/u;

const STRICT = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const ENCODER = new TextEncoder();

/** The text of these bytes, if they are UTF-8. */
export function strictText(bytes: Uint8Array): string | undefined {
  return attempt(() => STRICT.decode(bytes));
}

export function exactText(bytes: Uint8Array): string {
  return strictText(bytes) ?? latin1toString(bytes).replace(SEQUENCE_OR_BYTE, decodeSequence);
}

/** The bytes that an exact text stands for. */
export function bytesOf(text: string): Uint8Array {
  if (!STRAY_BYTE.test(text)) return ENCODER.encode(text);
  const pieces = text.split(STRAY_BYTE).map((piece, index) => {
    const isStray = index % 2 === 1;
    return latin1toString(isStray ? Uint8Array.of(piece.charCodeAt(0)) : ENCODER.encode(piece));
  });
  return latin1fromString(pieces.join(''));
}

function decodeSequence(found: string): string {
  const bytes = latin1fromString(found);
  const text = bytes.length > 1 ? strictText(bytes) : undefined;
  return text ?? String.fromCharCode(...Array.from(bytes, (byte) => 0xdc00 + byte));
}
