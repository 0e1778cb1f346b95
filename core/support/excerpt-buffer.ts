const KEPT = 8192;

/** Keeps the start and the end of a stream: one runtime's trace leads with its cause, another's ends with it. */
export class ExcerptBuffer {
  size = 0;
  private head: Uint8Array = new Uint8Array();
  private tail: Uint8Array = new Uint8Array();

  add(bytes: Uint8Array): void {
    this.size += bytes.length;
    const room = KEPT - this.head.length;
    if (room > 0) this.head = join(this.head, bytes.subarray(0, room));
    this.tail = join(this.tail, bytes.subarray(room).subarray(-KEPT)).subarray(-KEPT);
  }

  toString(): string {
    const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
    if (this.size <= 2 * KEPT) return decoder.decode(join(this.head, this.tail));
    return `${decoder.decode(this.head)}\n...\n${decoder.decode(this.tail)}`;
  }
}

function join(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}
