import { isInPrompt, type Term } from './terms';

/** The words before each answer. */
export function labelsOf(terms: readonly Term[], answers: readonly Term[]): Set<string>[] {
  const labels = [new Set<string>()];
  for (const term of terms) {
    if (term === answers[labels.length - 1]) labels.push(new Set());
    else if (term.type === 'word' && !isInPrompt(term)) labels.at(-1)?.add(term.key);
  }
  return labels;
}

/** Whether some answer stands under a word that belongs to just one other, and under none of its own. */
export function areLabelsSwapped(
  want: readonly Set<string>[],
  got: readonly Set<string>[],
): boolean {
  const owners = new Map<string, number>();
  want.forEach((words, index) =>
    words.forEach((word) => owners.set(word, owners.has(word) ? -1 : index)),
  );
  const misplaced = got.filter((words, index) => {
    const found = [...words].map((word) => owners.get(word) ?? -1).filter((owner) => owner >= 0);
    return found.length > 0 && !found.includes(index);
  });
  // One alone is a label moved from after its answer to before it.
  return want.length > 2 && misplaced.length > 1;
}
