import type { Term } from './terms';

/** What several texts that stand in the same place have in common. */
export class Tally {
  size = 0;
  private readonly textsWith = new Map<string, number>();
  /** For each key, the fewest and the most times that a text has it. */
  private readonly range = new Map<string, [number, number]>();

  add(terms: readonly Term[]): void {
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

  isFixed({ key, contexts, type }: Term): boolean {
    if (this.having(key) < this.size) return false;
    const [fewest, most] = this.range.get(key) ?? [];
    // Where one text has it more often than another, its neighbours tell which times are fixed.
    const isAnchored = (context: string): boolean =>
      this.having(context) === this.size && (type === 'word' || /\p{L}/u.test(context));
    return (fewest === most && type !== 'number') || contexts.some(isAnchored);
  }
}
