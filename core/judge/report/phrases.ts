// What to call a mistake within a sentence.
import type { Cause, Mistake } from '../explain/mistake';

export const PHRASES: Record<Cause, string> = {
  'trailing-space': 'a space too many or too few at the end of a line',
  spacing: 'wrong spacing',
  'blank-line': 'a blank line too many or too few',
  'final-newline': 'the last newline',
  'line-ending': 'a wrong line ending',
  'prompt-newline': 'a line break at a prompt',
  'lookalike-character': 'a look-alike character',
  'letter-case': 'wrong letter case',
  spelling: 'a misspelling',
  number: 'a wrong number',
  'number-format': 'a number in the wrong format',
  'extra-output': 'extra output',
  'missing-output': 'missing output',
  other: 'different text',
  'read-before-prompt': 'a read before its prompt',
  'wants-more-input': 'waiting for more input',
  'unread-input': 'ending with input unread',
  'not-random': 'choices that are not random',
  forbidden: 'a forbidden name',
  build: 'code that is missing or does not compile',
  crash: 'a crash',
  'exit-code': 'a wrong exit code',
  timeout: 'running out of time',
  'output-limit': 'endless output',
  'memory-limit': 'running out of memory',
};

/** The phrase of its cause, or a closer one where the mistake says more. */
export function phraseOf({ cause, parts, reason }: Mistake): string {
  if (reason === 'question order') return 'questions in another order';
  if (cause !== 'trailing-space' || !parts) return PHRASES[cause];
  return parts.got.length > parts.expected.length ? 'a trailing space' : 'a missing last space';
}
