/** How much of a long line is looked at. */
const LONGEST = 240;

/** From 0 to 1: the share of letter pairs that two texts have in common, whatever their case and spacing. */
export function similarity(a: string, b: string): number {
  const [left, right] = [letterPairs(a), letterPairs(b)];
  let shared = 0;
  for (let i = 0, j = 0; i < left.length && j < right.length;) {
    const order = (left[i] as number) - (right[j] as number);
    if (order === 0) shared++;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return (2 * shared) / (left.length + right.length);
}

/** Each line is compared with many, one after another. */
const recent = new Map<string, Uint32Array>();

function letterPairs(whole: string): Uint32Array {
  const text = whole.slice(0, LONGEST);
  let pairs = recent.get(text);
  if (pairs) return pairs;
  const plain = ` ${text.toLowerCase().replace(/\s+/g, ' ').trim()} `;
  pairs = new Uint32Array(plain.length - 1)
    .map((_, index) => plain.charCodeAt(index) * 0x10000 + plain.charCodeAt(index + 1))
    .sort();
  if (recent.size > 200) recent.clear();
  recent.set(text, pairs);
  return pairs;
}
