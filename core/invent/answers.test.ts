import type { Golden } from '../judge/golden';
import { parseTranscript } from '../judge/transcript/parse';
import { answersLike } from './answers';

const dialogue = (printed: string, keys = ''): Golden =>
  parseTranscript(`---\n${keys}\n---\n2) Go\n? [x]\n${printed}\n2) Go\n`, 'a') as Golden;

test.each<[Record<string, string[]>, string, string[]]>([
  [{ 'That is 2 km.': ['2 km'] }, 'That is -8.5 km.', ['-8.5 km']],
  [{ '2 + 0 = 2': ['2'] }, '3 + 4 = 7', ['7']],
  [{ 'Low 1, high 2': ['1', '2'] }, 'Low 5, high 9\nLow 0, high 3', ['5', '9', '0', '3']],
  [{ 'Hello, Ada!': ['Ada'] }, 'Hello, Bo!', ['Bo']],
  [{ '7 is prime': ['prime'], '8 is not prime': ['not prime'] }, '9 is not prime', ['not prime']],
  [{ 'Sum: 3': ['3'] }, 'That is too much.', []],
  [{ 'Sum: 3\nSum: 5': ['5'] }, 'Sum: 1\nSum: 2', []],
])('after %j, the answers of %j are %j', (stated, printed, answers) => {
  const goldens = Object.entries(stated).map(([text, own]) =>
    dialogue(text, `answers: ${JSON.stringify(own)}`),
  );
  expect(answersLike(goldens)(dialogue(printed))).toEqual(answers);
});
