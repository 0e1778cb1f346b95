import type { Script } from '../script';

/** A failure that hangs costs a timeout for every try, so shrinking has a deadline. */
const MOST_SECONDS = 40;
/** A longer run of items is tried only at some lengths and places. */
const LONGEST_TRIED_EVERYWHERE = 7;

interface Shrinking<Evidence> {
  script: Script;
  evidence: Evidence;
  /** The lines that a script leads to. It is quick, and spares running scripts that are no simpler. */
  linesOf(script: Script): string[];
  /** Evidence that the script still fails, if it does. */
  stillFails(script: Script): Promise<Evidence | undefined>;
}

/** Cuts lines, then cuts and lowers the decisions within each, for as long as the failure stays. */
export async function shrink<Evidence>(
  start: Shrinking<Evidence>,
): Promise<{ script: Script; evidence: Evidence }> {
  let { script, evidence } = start;
  let lines = start.linesOf(script);
  const tried = new Set<string>();
  const deadline = performance.now() + MOST_SECONDS * 1000;

  async function adopt(candidate: Script): Promise<boolean> {
    const next = start.linesOf(candidate);
    const key = next.join('');
    if (!isSimpler(next, lines) || tried.has(key) || performance.now() > deadline) return false;
    tried.add(key);
    const found = await start.stillFails(candidate);
    if (!found) return false;
    script = candidate;
    evidence = found;
    lines = next;
    return true;
  }

  async function simplifyEntry(index: number): Promise<void> {
    const current = (): readonly number[] => script[index]?.decisions ?? [];
    const adoptDecisions = (decisions: readonly number[]): Promise<boolean> =>
      adopt(script.map((entry, at) => (at === index ? { ...entry, decisions } : entry)));
    await cutRuns(current, adoptDecisions);
    for (let at = 0; at < current().length; at++) {
      // Together first, since a fault may need two values to stay equal.
      for (const together of [true, false]) {
        for (let step = current()[at] ?? 0; Math.abs(step) >= 1; step = Math.trunc(step / 2)) {
          const value = current()[at] ?? 0;
          const lowered = current().map((other, i) =>
            i === at || (together && other === value) ? value - step : other,
          );
          await adoptDecisions(lowered);
        }
      }
    }
  }

  for (let before: Script | undefined; before !== script;) {
    before = script;
    await cutRuns(() => script, adopt);
    for (let index = 0; index < script.length; index++) await simplifyEntry(index);
  }
  return { script, evidence };
}

/** Tries the list without each run of items, long runs first. */
async function cutRuns<T>(
  current: () => readonly T[],
  adopt: (items: readonly T[]) => Promise<boolean>,
): Promise<void> {
  let size = current().length;
  while (size >= 1) {
    const step = size > LONGEST_TRIED_EVERYWHERE ? Math.floor(size / 2) : 1;
    let at = 0;
    while (at + size <= current().length)
      if (!(await adopt(current().toSpliced(at, size)))) at += step;
    size = step > 1 ? Math.max(step, LONGEST_TRIED_EVERYWHERE) : size - 1;
  }
}

function isSimpler(lines: readonly string[], than: readonly string[]): boolean {
  const a = lines.join('');
  const b = than.join('');
  // Lower case first, so that capitals which do not matter go.
  return (lines.length - than.length || a.length - b.length || a.localeCompare(b, 'en')) < 0;
}
