import type { Started } from '../built-program';
import type { Limits } from '../../judge/transcript/settings';
import { MIB } from '../../support/sizes';
import type { Run } from '../../judge/run';
import { sleepLimit } from '../../judge/limits';

export const CHECK_EVERY_MS = 40;
const CHECKS_PER_DISK_CHECK = 3;

/**
 * Holds a program to its limits. Time on a core counts against the timeout, and time asleep against
 * a longer limit. Time in the queue for a core counts against neither, so load changes no verdict.
 */
export class LimitWatch {
  /** Milliseconds on a core or asleep since the last typed line. */
  spentThisTurn = 0;
  private cpu = 0;
  private asleep = 0;
  private lastCpuSeconds: number | undefined;
  private checkedAt = performance.now();
  private checks = 0;

  constructor(
    private readonly program: Pick<Started, 'usage' | 'folder' | 'memoryOverhead'>,
    private readonly limits: Limits,
  ) {}

  startTurn(): void {
    this.asleep = 0;
    this.spentThisTurn = 0;
  }

  limitPassed(): Run['limit'] {
    const { program, limits } = this;
    const now = performance.now();
    if (now - this.checkedAt < CHECK_EVERY_MS) return undefined;
    // A longer gap was our own delay, or a person's typing.
    const elapsed = Math.min(now - this.checkedAt, 2 * CHECK_EVERY_MS);
    this.checkedAt = now;

    const usage = program.usage();
    // A process that is kept between cases has used time before, so only the growth counts.
    const cpu = usage
      ? Math.max(0, 1000 * (usage.cpuSeconds - (this.lastCpuSeconds ?? Infinity)))
      : elapsed;
    const asleep = usage && !usage.isRunnable ? Math.max(0, elapsed - cpu) : 0;
    this.lastCpuSeconds = usage?.cpuSeconds;
    this.cpu += cpu;
    this.asleep += asleep;
    this.spentThisTurn += cpu + asleep;

    const mostMemory = (limits.memoryLimit + (program.memoryOverhead ?? 0)) * MIB;
    if (usage && usage.memoryBytes > mostMemory) return 'memory-limit';
    if (++this.checks % CHECKS_PER_DISK_CHECK === 0 && program.folder?.isTooFull())
      return 'disk-limit';
    if (this.cpu > 1000 * limits.timeout) return 'timeout';
    return this.asleep > 1000 * sleepLimit(limits.timeout) ? 'asleep' : undefined;
  }
}
