// Words for what has no place in the dialogue.
import type { GoldenSlip, Habit, InAnswers } from '../compare/finding';
import type { Diagnosis } from './mistake';
import { quoted } from './quoted';

export function describeAnswers({ problem, answer, got }: InAnswers): Diagnosis {
  const hints = {
    missing: `Your output lacks the answer ${quoted(answer)}.`,
    'out-of-order': `You print the answer ${quoted(answer)}, but not in its order among the others.`,
    rival: `Your line ${quoted(got?.text ?? '')} has ${quoted(answer)}, which is the answer to another case.`,
    denied: `The answer is ${quoted(answer)}, but your line ${quoted(got?.text ?? '')} denies it.`,
    'only-typed': `Your line ${quoted(got?.text ?? '')} has ${quoted(answer)} only where it repeats what was typed, and not as its answer.`,
  };
  return { cause: problem === 'missing' ? 'missing-output' : 'other', hint: hints[problem] };
}

export function describeHabit(habit: Habit): Diagnosis {
  if (!('outcomes' in habit)) {
    const hints = {
      'same-answer':
        'The answer is there in this case, but your program gives the same one whatever is typed.',
      'draws-lost':
        'The rest of the dialogue could not be checked, since your output does not show what was drawn.',
      'too-long':
        'Your output differs from the sample in more places than can be listed. Add --verbose to see both.',
    };
    return { cause: 'other', hint: hints[habit.problem] };
  }
  const { problem, outcomes, turns } = habit;
  const faults = {
    always: `always chose ${outcomes[0]}. Draw a new random number for each turn, and seed the generator only once.`,
    mostly: `chose ${outcomes[0]} ${habit.times} times, far too often for chance. Give each choice the same share of your random number's range.`,
    never: `never chose ${outcomes.join(' or ')}. Check the range of your random number.`,
    repeats: `kept repeating ${outcomes.join(', ')}. Choose by a random number, not by the turn or by what was typed.`,
  };
  return { cause: 'not-random', hint: `In ${turns} turns your program ${faults[problem]}` };
}

export const GOLDEN_SLIPS: Record<GoldenSlip['problem'], string> = {
  'output-in-brackets':
    "The golden is at fault, it seems. Its line ends in square brackets, which mean typed input, but the program prints that text. If it is output, end the golden's line with {eol}.",
  'copied-from-terminal':
    'The output is right but for the typed lines, which the expected output holds too. If that file was copied from a terminal, it is at fault: make a transcript of it with "goldenrun record --from". If not, the program must print each line that it reads.',
  'closed-last-prompt':
    'The output is right, but the program waits on the line of its last prompt, and the golden ends that line. If the prompt should stay open, the golden is at fault: end it with {no-eol}. If not, the program must end the line.',
};
