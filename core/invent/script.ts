import { buildAnswer, type Decide } from '../judge/draws/answers';
import type { Plan } from '../judge/draws/branch';
import type { Answers } from '../runtime/answers';
import type { Question } from '../runtime/program';
import { groupBy } from '../support/group-by';
import { UsageError } from '../support/usage-error';

/**
 * An invented dialogue, as the decisions behind each answer. Answers are filed under their prompt,
 * so any part may be cut or lowered and what is left is still a dialogue that the handout allows.
 */
export type Script = readonly ScriptLine[];

export interface ScriptLine {
  prompt: string;
  decisions: readonly number[];
}

/** Where the script has nothing to say, the answer is the simplest. */
export function planOf(script: Script): Plan {
  const byPrompt = groupBy(script, ({ prompt }) => prompt);
  return (question, askedBefore) =>
    answerBy(question, byPrompt.get(question.prompt)?.[askedBefore]);
}

export function answerBy(question: Question, entry: ScriptLine | undefined): string {
  let used = 0;
  const decide: Decide = (min, max) =>
    Math.min(Math.max(entry?.decisions[used++] ?? min, min), max);
  return buildAnswer(allowedAnswers(question), decide);
}

export function allowedAnswers({ prompt, answers }: Question): Answers {
  if (answers?.valid.length) return answers;
  throw new UsageError(
    `The reference does not say what can be typed at ${JSON.stringify(prompt)}. Pass { valid: [...] } after the prompt.`,
  );
}
