// A program's sleep takes no time in the page. The clocks that Python reads move on instead.

/** Milliseconds that have really passed. */
export const realNow = performance.now.bind(performance);
const realDate = Date.now;
let skipped = 0;

export function skipTime(milliseconds: number): void {
  skipped += milliseconds;
}

/** Sets the clocks right, and lets `skipTime` move them. */
export function resetClocks(): void {
  skipped = 0;
  performance.now = () => realNow() + stepOn();
  Date.now = () => realDate() + stepOn();
}

/** A browser's clocks are coarse. On a machine, two readings never give the same time. */
function stepOn(): number {
  skipped += 0.001;
  return skipped;
}
