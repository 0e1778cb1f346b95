import { isUtf8 } from 'node:buffer';
import { exactText } from '../../support/exact-bytes';

const UNFINISHED = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

/** Decodes a stream as `exactText` does, also where a character is split between two chunks. */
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
