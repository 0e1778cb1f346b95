import { isUtf8 } from 'node:buffer';

const SEQUENCE_OR_BYTE =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
const UNFINISHED = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

/**
 * Decodes a stream so that equal text means equal bytes: a byte that is not UTF-8 becomes a lone
 * surrogate, which no golden can hold, rather than U+FFFD, which one can.
 */
export class OutputDecoder {
  private held: Buffer = Buffer.alloc(0);

  write(chunk: Buffer): string {
    if (this.held.length === 0 && isUtf8(chunk)) return chunk.toString();
    const bytes = this.held.length > 0 ? Buffer.concat([this.held, chunk]) : chunk;
    const unfinished = UNFINISHED.exec(bytes.subarray(-3).toString('latin1'))?.[0].length ?? 0;
    this.held = Buffer.from(bytes.subarray(bytes.length - unfinished));
    return exactText(bytes.subarray(0, bytes.length - unfinished));
  }

  end(): string {
    return exactText(this.held);
  }
}

/** The bytes that such a text stands for. */
export function bytesOf(text: string): Buffer {
  if (!/\p{Cs}/u.test(text)) return Buffer.from(text);
  return Buffer.concat(
    text
      .split(/([\udc80-\udcff])/u)
      .map((piece, index) => (index % 2 ? Buffer.of(piece.charCodeAt(0)) : Buffer.from(piece))),
  );
}

export function exactText(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(SEQUENCE_OR_BYTE, (found) => {
    const sequence = Buffer.from(found, 'latin1');
    if (isUtf8(sequence)) return sequence.toString();
    return String.fromCharCode(...Array.from(sequence, (byte) => 0xdc00 + byte));
  });
}
