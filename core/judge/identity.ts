import type { Case } from './case';
import type { Mistake } from './explain/mistake';

/**
 * The same for one mistake, whoever made it and whatever else they got wrong. The signature of a
 * wrong answer is only its place, where two bugs may show, so that one is known by what was typed
 * and what was printed.
 */
export function identityOf({ golden }: Case, mistake: Mistake): string {
  const { kind, doubtful, signature, given, written } = mistake;
  if (kind !== 'answer' || doubtful) return signature;
  const { inputs, meta } = golden;
  const typed = inputs.map(({ text }) => text);
  return JSON.stringify([typed, meta.args, meta.seed, written, given ?? signature]);
}
