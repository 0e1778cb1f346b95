import { GREETING, GREETING_PY } from '../../../scripts/testing/greeting-faults';
import { replaceOnce } from '../../../scripts/testing/replace-once';
import { judged } from '../../../scripts/testing/scripted';
import { phraseOf } from '../report/phrases';

const LAST = 'Half your age is 17.5\n';
const AFTER_READS = GREETING.slice(GREETING.indexOf('Hello'));
const OUTPUT = GREETING.replace(/\[.*\n/g, '');

const failureWith = (text, replacement, run?, source = GREETING_PY) =>
  judged(GREETING, replaceOnce(GREETING, text, replacement), { run, source });

/** The cause, what is done in place of what, the golden's line, a part of the hint, and the rest of the run. */
test.each([
  ['trailing-space', 'day.', 'day. {eol}', 3, '1 space too many'],
  ['trailing-space', 'Age? ', 'Age?', 2, 'prompt should end with 1 space more'],
  ['spacing', 'Hello, ', 'Hello,  ', 3, '2 spaces before'],
  ['spacing', 'age is', 'age{tab}is', 5, 'You print tabs, and the sample has none'],
  ['blank-line', '\n\n', '\n', 4, 'a blank line here that you do not print'],
  ['blank-line', LAST, `${LAST}{eol}`, 5, 'blank line at the very end'],
  ['final-newline', '17.5', '17.5{no-eol}', 5, 'no newline'],
  ['line-ending', 'day.', 'day.{cr}', 3, 'carriage return'],
  ['prompt-newline', 'Age? ', 'Age?\n', 2, 'but you end the line'],
  ['lookalike-character', "It's", 'It’s', 3, 'a curly apostrophe (U+2019)'],
  ['lookalike-character', 'Hello', 'Hellо', 3, 'the Cyrillic letter о'],
  ['letter-case', 'Half', 'half', 5, '"h" where "H"'],
  ['spelling', 'fine', 'fnie', 3, '"fnie" where "fine"'],
  ['number', '17.5', '16', 5, 'You print 16 where 17.5'],
  ['number-format', '17.5', '17.50', 5, 'write it as 17.5, not 17.50'],
  ['extra-output', 'Hello', 'debug 35\nHello', 3, '1 extra line'],
  ['extra-output', 'Age? ', 'Age? {eol}\nThanks\n', 2, 'should wait for input'],
  ['extra-output', 'Ada!', '{u+0000}Ada!', 3, 'a null character'],
  ['extra-output', 'day.', 'day.{u+0000}', 3, 'a null character'],
  ['extra-output', 'fine', 'f{u+0000}ne', 3, 'a null character'],
  ['extra-output', '17.5', '17.5{u+0000}{u+0000}', 5, 'a null character'],
  ['extra-output', LAST, `${LAST}{u+0000}{no-eol}`, 5, 'a null character'],
  ['extra-output', '\n\n', '\n{u+0000}\n', 4, 'a null character'],
  ['other', AFTER_READS, '\nGoodbye for now.', 3, '2 lines where the sample has 3'],
  ['missing-output', `\n${LAST}`, '{eol}', 5, 'more is expected'],
  ['other', "Hello, Ada! It's a fine day.", 'Go away.', 3, 'You print "Go away"'],
  ['read-before-prompt', 'Name? [Ada]\n', '[Ada]\nName? ', 1, 'Print it first'],
  [
    'wants-more-input',
    LAST,
    LAST,
    5,
    'everything has been typed',
    { starvedAt: OUTPUT.length, exitCode: 1 },
  ],
  ['unread-input', `Age? [35]\n${AFTER_READS}`, '', 2, 'starting with "35"'],
  ['crash', `\n${LAST}`, '{eol}', 5, 'divided by zero', { exitCode: 136, signal: 'SIGFPE' }],
  ['exit-code', LAST, LAST, 5, 'code 3 instead of 0', { exitCode: 3 }],
  [
    'output-limit',
    `\n${LAST}`,
    'xxx\n'.repeat(999),
    4,
    'prints without end',
    { limit: 'output-limit' },
  ],
  ['timeout', `\n${LAST}`, '', 4, 'still computing', { limit: 'timeout' }],
])('%s: %j as %j', (...[cause, text, replacement, line, hint, run]) => {
  expect(failureWith(text, replacement, run)).toMatchObject({
    cause,
    line,
    hint: expect.stringContaining(hint),
  });
});

test.each([
  ['Age? ', 'Age?\n', '"Age? "', '"Age?\\n"', 'out of the prompt'],
  ['17.5', '17', 'age / 2', 'age // 2', 'divides with //'],
])('%j as %j is traced to the source', (text, replacement, code, fault, hint) => {
  const source = replaceOnce(GREETING_PY, code, fault);
  expect(failureWith(text, replacement, {}, source).hint).toContain(hint);
});

test('a difference comes before the exit code', () => {
  expect(failureWith('Hello', 'Hullo', { exitCode: 1 }).cause).toBe('spelling');
});

test.each([
  ['Age? ', 'Age?', 'a missing last space'],
  ['Age? ', 'Age?  ', 'a trailing space'],
  ['day.', 'day. {eol}', 'a trailing space'],
])('%j as %j is called %s', (text, replacement, phrase) => {
  expect(phraseOf(failureWith(text, replacement).mistakes[0])).toBe(phrase);
});
