import { hasText, linesIn, toScreen } from '../compare/screen';
import { firstAbsent } from '../compare/stated-answers';
import { type Golden, isOnlyTyped } from '../golden';
import { UsageError } from '../../support/usage-error';
import type { Peers } from '../peers';

/** The golden with all that its answers are judged by. It throws if they cannot be. */
export function withAnswers(
  golden: Golden,
  peers: () => Peers,
  dialogue?: { draws?: boolean | undefined },
): Golden {
  const { label, meta, settings, keyLines } = golden;
  if (isOnlyTyped(golden)) return golden;
  const absent =
    meta.answers &&
    firstAbsent(
      meta.answers,
      toScreen(golden, () => true),
    );
  if (absent !== undefined)
    throw new UsageError(
      `${label}:${keyLines?.answers}: the answer ${JSON.stringify(absent)} is not in this golden. State answers as it prints them: in order, and as whole words and numbers.`,
    );
  if (settings.match !== 'answers') return golden;
  if (dialogue?.draws)
    throw new UsageError(
      `${label} is judged by a reference that draws, so it has no fixed answers. Give it "match: exact".`,
    );
  const answers = answersOf(golden);
  if (!answers) throw new UsageError(answersAdvice(label));
  const others = peers().known.filter(({ id }) => id !== golden.id);
  const rivals = new Set(others.flatMap((each) => answersOf(each) ?? []));
  // Saying `Pass` twice is no hedge, but a `yes` too many in a list of `yes` and `no` is.
  if (answers.length === 1) rivals.delete(answers[0] as string);
  return { ...golden, answers, rivals: [...rivals] };
}

export function answersAdvice(label: string): string {
  return `${label} states no answers, which "match: answers" needs. Add them to its front matter, as in answers: ["2 km"], or give it "match: exact".`;
}

/** Those that it states, or the lines of a pair. */
export function answersOf({ meta, inputFile, output }: Golden): readonly string[] | undefined {
  if (!inputFile) return meta.answers;
  return linesIn(output)
    .filter(hasText)
    .map(({ text }) => text.trim());
}
