import fc from 'fast-check';
import { startInProcess } from '../../core/judge/draws/in-process';
import { program } from './program';

const COMPLAINT = /^That is not a choice\. .*\n/;
const junk = fc.oneof(
  fc.constantFrom('-1', '0', '51', '1.5', '1e1', '0x1', '9'.repeat(400), 'NaN', 'constructor'),
  fc.string({ unit: 'binary', minLength: 1 }).map((text) => `?${text.replace(/\s/g, '')}`),
);
const turns = fc.array(fc.record({ choice: fc.nat(), wrong: fc.array(junk, { maxLength: 2 }) }), {
  maxLength: 80,
  size: 'max',
});

/** Plays the show, and returns what was printed in answer to each valid choice. */
function play(seed, script, withJunk) {
  const { run, answer, firstQuestion } = startInProcess(program, { seed });
  const replies = [];
  let asked = firstQuestion;
  const type = (line) => {
    const before = run.output.length;
    asked = answer(`${line}\n`);
    return run.output.slice(before);
  };
  for (const { choice, wrong } of script) {
    if (!asked) break;
    const { prompt, answers } = asked;
    for (const line of withJunk ? wrong : []) {
      expect(type(line).split(COMPLAINT)).toEqual(['', prompt]);
    }
    replies.push(type(answers.valid[choice % answers.valid.length]));
  }
  expect(run.stderr).toBe('');
  expect(run.output).not.toMatch(/NaN|undefined|null|\$-|[^\n -~]/);
  return replies;
}

test('junk gets one line and the question again, and uses no draw', () => {
  const property = fc.property(fc.string(), turns, (seed, script) => {
    expect(play(seed, script, true)).toEqual(play(seed, script, false));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a tile that is already turned is no choice', () => {
  const { run, answer } = startInProcess(program, { seed: '1', args: ['--game', '2'] });
  answer('4\n');
  answer('4\n');
  expect(run.output).toMatch(/That is not a choice\. Type one of: 1-3, 5-10, or s to stop\.\n.*$/);
});

test('--game refuses a number that is no game', () => {
  const { run } = startInProcess(program, { args: ['--game', '13'] });
  expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('not "13"') });
});

test.each([
  ['switch', 'y'],
  ['STAY', 'n'],
])('Three Doors takes %s for %s', (word, letter) => {
  const outputWith = (line) => {
    const { run, answer } = startInProcess(program, { seed: '1', args: ['--game', '1'] });
    answer(`2 ${line}\n`);
    return run.exitCode === 0 && run.output;
  };
  expect(outputWith(word)).toEqual(expect.stringContaining(outputWith(letter)));
});
