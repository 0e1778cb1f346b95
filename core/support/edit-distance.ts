/** Beyond this, two texts are simply far apart, and the table would cost too much. */
const LONGEST = 300;

/** Edits from `a` to `b`, a swap of neighbours counting as one. */
export function editDistance(a: string, b: string): number {
  let start = 0;
  let end = 0;
  const shorter = Math.min(a.length, b.length);
  while (start < shorter && a[start] === b[start]) start++;
  while (end < shorter - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  const from = a.slice(start, a.length - end);
  const to = b.slice(start, b.length - end);
  if (from.length > LONGEST || to.length > LONGEST) return Math.max(from.length, to.length);

  const width = to.length + 1;
  const table: number[] = [];
  const cost = (i: number, j: number): number => table[i * width + j] ?? Infinity;
  for (let i = 0; i <= from.length; i++) {
    for (let j = 0; j <= to.length; j++) {
      const swapped = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      table.push(
        i === 0 || j === 0
          ? i + j
          : Math.min(
              cost(i - 1, j) + 1,
              cost(i, j - 1) + 1,
              cost(i - 1, j - 1) + Number(from[i - 1] !== to[j - 1]),
              swapped ? cost(i - 2, j - 2) + 1 : Infinity,
            ),
      );
    }
  }
  return cost(from.length, to.length);
}
