import { folderOf, timed, weighed } from './workspace';

/** Python for a right piece of output and a wrong one, given the piece's number `n`. */
const OUTPUTS = {
  'every line wrong': [`f"R {n % 997}\\n"`, `f"r {n % 997 + 1}\\n"`],
  'one long line': [`f"{n % 997} a "`, `f"{n % 997 + 1} b "`],
  'a blank line after each': [`f"R {n % 997}\\n"`, `f"R {n % 997}\\n\\n"`],
};

/** How the time and memory to explain a failure grow with its output, up to about the largest golden. */
export function measureExplaining(): void {
  for (const [title, [right, wrong]] of Object.entries(OUTPUTS)) {
    const costs = [6000, 60_000, 600_000].map((pieces) => {
      const source = (piece?: string): string =>
        `print("".join(${piece} for n in range(${pieces})))`;
      const folder = folderOf([['a.py', source(wrong)]]);
      const golden = timed(['python3', '-c', source(right)]).stdout;
      const suite = folderOf([['a.transcript', golden.replace(/ \n$/, ' {eol}\n')]]);
      const { status, seconds, megabytes } = weighed(['check', suite, '--solution', folder]);
      if (status !== 1) throw new Error(`${title}: check exited with ${status}.`);
      return `${pieces} in ${seconds.toFixed(2)} s and ${megabytes} MB`;
    });
    console.log(`${title}: ${costs.join(', ')}`);
  }
}
