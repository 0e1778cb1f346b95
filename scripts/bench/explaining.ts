import { built, folderOf, timed } from './workspace';

/** Python for a right line and a wrong one, given the line's number `n`. */
const OUTPUTS = {
  'every line wrong': [`f"Row {n}: {n * n}\\n"`, `f"row {n} = {n * n + 1}\\n"`],
  'one long line': [`f"{n} items, "`, `f"{n + 1} things; "`],
  'a blank line after each': [`f"Row {n}\\n"`, `f"Row {n}\\n\\n"`],
};

/** How the time to explain a failure grows with its output, up to about the output limit. */
export function explaining(): void {
  for (const [title, [right, wrong]] of Object.entries(OUTPUTS)) {
    const times = [5000, 20_000, 80_000].map((pieces) => {
      const source = (piece?: string): string =>
        `print("".join(${piece} for n in range(${pieces})))`;
      const folder = folderOf([['a.py', source(wrong)]]);
      const golden = timed(['python3', '-c', source(right)]).stdout;
      const suite = folderOf([['a.transcript', golden.replace(/ \n$/, ' {eol}\n')]]);
      const { status, seconds } = timed([
        ...built('goldenrun'),
        'check',
        suite,
        '--solution',
        folder,
      ]);
      if (status !== 1) throw new Error(`${title}: check exited with ${status}.`);
      return `${Math.round(golden.length / 1000)} kB in ${seconds.toFixed(2)} s`;
    });
    console.log(`${title}: ${times.join(', ')}`);
  }
}
