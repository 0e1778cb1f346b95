import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { attempt } from '../../support/attempt';
import { saveFile } from '../../support/save-file';
import { errorCode, UsageError } from '../../support/usage-error';

/** The lock of a run that was killed lapses after this long. A run that lives renews it. */
const LAPSES_AFTER_MS = 20_000;

/** The hidden part of a results folder, which holds JSON files. */
export class Progress {
  private readonly folder: string;
  private isLost = false;
  private release: (() => Promise<void>) | undefined;

  constructor(private readonly out: string) {
    this.folder = join(out, '.progress');
  }

  /** Waits until no other run uses the folder, and holds it until `unlock`. */
  async lock(onWait: () => void): Promise<void> {
    mkdirSync(this.folder, { recursive: true });
    const options = {
      lockfilePath: join(this.folder, 'lock'),
      stale: LAPSES_AFTER_MS,
      update: 2000,
      onCompromised: () => void (this.isLost = true),
    };
    for (let tries = 0; !this.release; tries++) {
      try {
        this.release = await lock(this.out, options);
      } catch (error) {
        if (errorCode(error) !== 'ELOCKED') throw error;
        if (tries === 0) onWait();
        await sleep(200);
      }
    }
  }

  async unlock(): Promise<void> {
    if (!this.isLost) await this.release?.();
  }

  read<T>(name: string): T | undefined {
    // One that is missing or damaged is made again.
    return attempt(() => JSON.parse(readFileSync(join(this.folder, `${name}.json`), 'utf8')) as T);
  }

  write(name: string, value: unknown): void {
    if (this.isLost)
      throw new UsageError(`${this.out} was moved, or taken over by another run. Run this again.`);
    saveFile(join(this.folder, `${name}.json`), JSON.stringify(value));
  }
}
