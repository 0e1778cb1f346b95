import { slotOf, type Term } from './terms';

/** What several texts that stand in the same place have in common. */
export class Tally {
  size = 0;
  private readonly textsWith = new Map<string, number>();
  /** For each key, the fewest and the most times that a text has it. */
  private readonly range = new Map<string, [number, number]>();
  /** For each slot at a line's end, how often each text has each word there. */
  private readonly slots = new Map<string, Map<string, number[]>>();

  add(terms: readonly Term[]): void {
    for (const term of terms) {
      const slot = slotOf(term);
      if (slot === undefined) continue;
      const words = this.slots.get(slot) ?? new Map<string, number[]>();
      const counts = words.get(term.key) ?? [];
      counts[this.size] = (counts[this.size] ?? 0) + 1;
      this.slots.set(slot, words.set(term.key, counts));
    }
    const times = new Map<string, number>();
    for (const { key, contexts } of terms) {
      for (const each of [key, ...contexts]) times.set(each, (times.get(each) ?? 0) + 1);
    }
    for (const [key, count] of times) {
      this.textsWith.set(key, this.having(key) + 1);
      const [fewest, most] = this.range.get(key) ?? [count, count];
      this.range.set(key, [Math.min(fewest, count), Math.max(most, count)]);
    }
    this.size++;
  }

  having(key: string): number {
    return this.textsWith.get(key) ?? 0;
  }

  isFixed(term: Term): boolean {
    const { key, contexts, type } = term;
    if (this.having(key) < this.size || this.isChosen(term)) return false;
    const [fewest, most] = this.range.get(key) ?? [];
    // Where one text has it more often than another, its neighbours tell which times are fixed.
    const isAnchored = (context: string): boolean =>
      this.having(context) === this.size && (type === 'word' || /\p{L}/u.test(context));
    return (fewest === most && type !== 'number') || contexts.some(isAnchored);
  }

  /** Every list has both PASS and FAIL, but in shares that vary, unlike the words of a menu. */
  private isChosen(term: Term): boolean {
    const words = [...(this.slots.get(slotOf(term) ?? '') ?? [])];
    const shares = words
      .filter(([key]) => this.having(key) === this.size)
      .map(([, counts]) => counts);
    const varies = (counts: number[]): boolean => counts.some((count) => count !== counts[0]);
    return shares.some(varies) && shares.some((counts) => counts.join() !== shares[0]?.join());
  }
}
