/** A process that runs case after case. */
export interface Server {
  readonly isAlive: boolean;
  kill(): void;
}

/** Keeps servers between cases: as many as there are cases running at once. */
export class ServerPool<T extends Server> {
  private readonly idle: { server: T; memoryLimit: number }[] = [];

  /** A server's memory limit is fixed as it starts. */
  constructor(private readonly start: (memoryLimit: number) => Promise<T>) {}

  async take(memoryLimit: number): Promise<T> {
    for (let kept = this.idle.pop(); kept; kept = this.idle.pop()) {
      if (kept.server.isAlive && kept.memoryLimit === memoryLimit) return kept.server;
      kept.server.kill();
    }
    return this.start(memoryLimit);
  }

  giveBack(server: T, memoryLimit: number): void {
    this.idle.push({ server, memoryLimit });
  }

  close(): void {
    for (const { server } of this.idle.splice(0)) server.kill();
  }
}
