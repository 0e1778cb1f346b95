import { ExcerptBuffer } from '../../support/excerpt-buffer';
import type { Command } from './isolation';
import { startGroup, type ProcessGroup } from './process-group';
import type { Exit } from '../../judge/run';
import type { Server } from './server-pool';

const HEADER_BYTES = 5;

interface FrameListener {
  frame(kind: string, payload: Buffer): void;
  died(ending: Exit, stderr: string): void;
}

/** A helper of ours that talks in frames: a letter, a 32-bit length, and that many bytes. */
export class FramedProcess implements Server {
  isAlive = true;
  listener: FrameListener | undefined;
  private unparsed: Buffer = Buffer.alloc(0);

  private constructor(private readonly group: ProcessGroup) {
    const errors = new ExcerptBuffer();
    group.child.stdout?.on('data', (bytes: Buffer) => this.parse(bytes));
    group.child.stderr?.on('data', (bytes: Buffer) => errors.add(bytes));
    group.child.on('close', () => {
      this.isAlive = false;
      void group.ended.then((ending) => this.listener?.died(ending, errors.toString()));
    });
  }

  static async start(command: Command): Promise<FramedProcess> {
    return new FramedProcess(await startGroup(command, 'pipe'));
  }

  get pid(): number {
    return this.group.pid;
  }

  send(kind: string, payload: string | Buffer): void {
    const bytes = typeof payload === 'string' ? Buffer.from(payload) : payload;
    const header = Buffer.alloc(HEADER_BYTES, kind);
    header.writeInt32BE(bytes.length, 1);
    this.group.child.stdin?.write(Buffer.concat([header, bytes]));
  }

  kill(): void {
    this.isAlive = false;
    this.group.kill();
  }

  private parse(bytes: Buffer): void {
    let rest = this.unparsed.length > 0 ? Buffer.concat([this.unparsed, bytes]) : bytes;
    while (rest.length >= HEADER_BYTES) {
      const end = HEADER_BYTES + rest.readUInt32BE(1);
      if (rest.length < end) break;
      this.listener?.frame(rest.toString('latin1', 0, 1), rest.subarray(HEADER_BYTES, end));
      rest = rest.subarray(end);
    }
    this.unparsed = rest;
  }
}
