import { closeSync, constants, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { Socket, type SocketConstructorOpts } from 'node:net';
import { bytesOf } from '../../../support/exact-bytes';
import { errorCode } from '../../../support/usage-error';

const { O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;
/** The most that a pipe can be made to hold. */
const buffer = Buffer.allocUnsafe(1 << 20);

/** Linux opens a pipe anew, at either end, through the /proc link of any descriptor on it. */
export function reopen(fd: number, flags: number): number {
  return openSync(`/proc/self/fd/${fd}`, flags);
}

/** All that is in a pipe, or undefined if it is empty and still has a writer. */
function readNow(fd: number): Buffer | undefined {
  // Node tells of an empty pipe by an error, whose stack trace would cost more than the read.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return Buffer.from(buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, null)));
  } catch (error) {
    if (errorCode(error) === 'EAGAIN') return undefined;
    throw error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** A program's stdin. We keep a reading end too, so writing never fails and leftovers can be counted. */
export class InputPipe {
  readonly inode: number;
  private writer: number | undefined;
  private queued: Buffer = Buffer.alloc(0);
  private isEnding = false;
  private retry: NodeJS.Timeout | undefined;

  constructor(readonly fd: number) {
    this.inode = fstatSync(fd).ino;
  }

  /** Empties the pipe and opens it for a new run. */
  open(): void {
    this.shut();
    readNow(this.fd);
    this.isEnding = false;
    this.writer = reopen(this.fd, O_WRONLY | O_NONBLOCK);
  }

  write(text: string): void {
    this.queued = Buffer.concat([this.queued, bytesOf(text)]);
    this.pump();
  }

  end(): void {
    this.isEnding = true;
    this.pump();
  }

  /** Node cannot ask a pipe how full it is, so this takes the bytes out and puts them back. */
  unreadBytes(): number {
    const left = readNow(this.fd) ?? Buffer.alloc(0);
    this.queued = Buffer.concat([left, this.queued]);
    const unread = this.queued.length;
    this.pump();
    return unread;
  }

  shut(): void {
    clearTimeout(this.retry);
    if (this.writer !== undefined) closeSync(this.writer);
    this.writer = undefined;
    this.queued = Buffer.alloc(0);
  }

  private pump(): void {
    if (this.writer === undefined) return;
    clearTimeout(this.retry);
    try {
      if (this.queued.length > 0)
        this.queued = this.queued.subarray(writeSync(this.writer, this.queued));
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
    }
    if (this.queued.length > 0) this.retry = setTimeout(() => this.pump(), 1);
    else if (this.isEnding) this.shut();
  }
}

/** A program's stdout or stderr: read as it arrives, and at once on demand. */
export class OutputPipe {
  private socket: Socket | undefined;
  private deliver: (bytes: Buffer) => void = () => undefined;

  constructor(readonly fd: number) {}

  listen(deliver: (bytes: Buffer) => void): void {
    this.deliver = deliver;
    // `onread` bypasses the stream's own buffer, which `drain` would otherwise overtake.
    const callback = (size: number): void => this.deliver(Buffer.from(buffer.subarray(0, size)));
    this.socket ??= new Socket({
      fd: reopen(this.fd, O_RDONLY | O_NONBLOCK),
      writable: false,
      onread: { buffer, callback },
    } as SocketConstructorOpts);
    this.socket.resume();
  }

  /** Returns whether every writer has gone. */
  drain(): boolean {
    const bytes = readNow(this.fd);
    if (bytes?.length) this.deliver(bytes);
    return bytes?.length === 0;
  }

  stop(): void {
    this.socket?.destroy();
    this.socket = undefined;
    this.deliver = () => undefined;
  }
}
