const KEPT = 8192;

/** Keeps the start and the end of a stream: one runtime's trace leads with its cause, another's ends with it. */
export class ExcerptBuffer {
  size = 0;
  private head = '';
  private tail = '';

  add(bytes: Buffer): void {
    this.size += bytes.length;
    const text = bytes.toString('latin1');
    const room = KEPT - this.head.length;
    this.head += text.slice(0, room);
    this.tail = (this.tail + text.slice(room)).slice(-KEPT);
  }

  toString(): string {
    const gap = this.size > 2 * KEPT ? '\n...\n' : '';
    return Buffer.from(this.head + gap + this.tail, 'latin1').toString();
  }
}
