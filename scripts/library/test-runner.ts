// What testSuite must know of jest, vitest and node:test.
import { UsageError } from '../../core/support/usage-error';

/** The `test` or `it` of a test runner. */
export type TestFunction = (name: string, body: () => Promise<void>) => unknown;

type DeclareTest = (name: string, body: () => Promise<void>, timeout: number) => unknown;

/** Neither runner has a public way to ask for `-u`, and plugins such as jest-image-snapshot read this too. */
interface SnapshotState {
  _updateSnapshot?: string;
  /** Numbers in jest, and maps in vitest. */
  updated?: unknown;
  unmatched?: unknown;
}

// These are there even where `expect` is no global.
const VITEST_EXPECT = Symbol.for('expect-global');
const JEST_MATCHERS = Symbol.for('$$jest-matchers-object');

const globals = globalThis as {
  test?: TestFunction;
  [VITEST_EXPECT]?: { getState(): { snapshotState?: SnapshotState } };
  [JEST_MATCHERS]?: { state?: { snapshotState?: SnapshotState } };
};

export function findTestFunction(given?: TestFunction): DeclareTest & { skip?: DeclareTest } {
  const test = given ?? globals.test;
  if (test) return test;
  if (JEST_MATCHERS in globals) {
    throw new UsageError(
      "This runner's `test` is no global. Import it, and write testSuite(suite, { test }).",
    );
  }
  // Loading it starts Node's own runner, so it is loaded only now.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return (require('node:test') as { test: TestFunction }).test;
}

export function isUpdating(): boolean {
  return (
    snapshotState()?._updateSnapshot === 'all' ||
    process.execArgv.includes('--test-update-snapshots') ||
    process.env.GOLDENRUN_UPDATE === '1'
  );
}

/** What to do to have goldens rewritten. Node 20's runner has no flag for it. */
export function wayToUpdate(): string {
  return snapshotState() ? 'run the tests with -u' : 'run the tests with GOLDENRUN_UPDATE=1';
}

/** Counts a golden in jest's line "Snapshots:", which also makes `--watch` offer its key `u`. */
export function countAsSnapshot(outcome: 'updated' | 'unmatched'): void {
  const state = snapshotState();
  if (typeof state?.[outcome] === 'number') state[outcome]++;
}

function snapshotState(): SnapshotState | undefined {
  return (globals[VITEST_EXPECT]?.getState() ?? globals[JEST_MATCHERS]?.state)?.snapshotState;
}
