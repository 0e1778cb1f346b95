import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { attempt } from '../../support/attempt';
import { saveFile } from '../../support/save-file';
import { errorCode, UsageError } from '../../support/usage-error';

/** The lock of a run that was killed lapses after this long. A run that lives renews it. */
const LAPSES_AFTER_MS = 20_000;

export const PROGRESS = '.progress';

/** The path in the results folder of what is saved under this name. */
export function progressFile(name: string): string {
  return `${PROGRESS}/${name}.json`;
}

/** The hidden part of a results folder, which holds JSON files. */
export class Progress {
  readonly folder: string;
  /** The names that this run has read or written. */
  private readonly used = new Set<string>();
  private isLost = false;
  private release: (() => Promise<void>) | undefined;

  constructor(readonly out: string) {
    this.folder = join(out, PROGRESS);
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

  validateLock(): void {
    if (this.isLost)
      throw new UsageError(`${this.out} was moved, or taken over by another run. Run this again.`);
  }

  read<T>(name: string): T | undefined {
    this.used.add(name);
    // One that is missing or damaged is made again.
    return attempt(() => JSON.parse(readFileSync(join(this.out, progressFile(name)), 'utf8')) as T);
  }

  write(name: string, value: unknown): void {
    this.validateLock();
    this.used.add(name);
    saveFile(join(this.out, progressFile(name)), JSON.stringify(value));
  }

  /** Deletes the records other than these. */
  keepOnly(names: readonly string[]): void {
    const kept = new Set(names);
    for (const name of this.namesIn('')) if (!kept.has(name)) this.remove(name);
  }

  /** Deletes the builds and the runs that this run had no use for. */
  dropUnused(): void {
    const names = [...this.namesIn('builds/'), ...this.namesIn('runs/')];
    for (const name of names) if (!this.used.has(name)) this.remove(name);
  }

  private namesIn(prefix: string): string[] {
    const files = attempt(() => readdirSync(join(this.folder, prefix))) ?? [];
    return files.flatMap((file) => /^.*(?=\.json$)/.exec(prefix + file) ?? []);
  }

  private remove(name: string): void {
    rmSync(join(this.out, progressFile(name)));
  }
}
