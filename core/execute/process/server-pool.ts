/** Something that serves case after case: a process, or a folder. */
export interface Server {
  readonly isAlive: boolean;
  kill(): void;
}

/** Keeps servers between cases: as many as there are cases running at once. */
export class ServerPool<T extends Server> {
  private readonly idle: { server: T; key: string }[] = [];

  /** `key` stands for all that is fixed as a server starts. */
  async take(key: string, start: () => Promise<T>): Promise<T> {
    for (let kept = this.idle.pop(); kept; kept = this.idle.pop()) {
      if (kept.server.isAlive && kept.key === key) return kept.server;
      kept.server.kill();
    }
    return start();
  }

  giveBack(key: string, server: T): void {
    this.idle.push({ server, key });
  }

  close(): void {
    for (const { server } of this.idle.splice(0)) server.kill();
  }
}
