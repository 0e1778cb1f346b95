import { testWith } from '../../../scripts/testing/needs';
import { formatDialogue } from '../../judge/transcript/format';
import { DEFAULT_LIMITS } from '../../judge/transcript/settings';
import { commandProgram } from '../../languages/commands/command';
import { converse } from './converse';
import { LimitWatch } from './limit-watch';

const test = testWith('linux');

afterEach(() => jest.restoreAllMocks());

/** With the feed `prompts`, waiting is never seen, as for a command on macOS or Windows. */
async function recorded(words, lines, feed = 'prompts') {
  const run = await converse(commandProgram(words), {
    feed,
    makesGolden: true,
    settings: { ...DEFAULT_LIMITS, timeout: 120 },
    typist: { progress: () => 'unknown', next: ({ inputs }) => lines[inputs.length] },
  });
  return [...formatDialogue(run), ...(run.starvedAt === undefined ? [] : ['(end of input)'])];
}

test.concurrent.each([
  ['sleep 0.6; printf "A? "; read a; echo $a', ['A? [1]', '1']],
  ['echo Hi; sleep 0.6; printf "A? "; read a || exit; echo $a', ['Hi', 'A? [1]', '1']],
  ['read a; sleep 0.6; printf "B? "; read b; echo $a$b', ['[1]', 'B? [2]', '12']],
  ['read a; read b; sleep 0.6; echo $a$b', ['[1]', '[2]', '12']],
  ['cat >/dev/null; echo End', ['[1]', '[2]', 'End', '(end of input)']],
])('unseen, each line of `%s` is still typed where it is read', async (script, dialogue) => {
  expect(await recorded(['sh', '-c', script], ['1\n', '2\n'])).toEqual(dialogue);
});

test('a prompt that a timer brings is waited for, though the program would take a line', async () => {
  const script = `const lines = readline.createInterface(process.stdin).on('close', process.exit);
    setTimeout(() => { process.stdout.write('A? '); lines.on('line', () => lines.close()); }, 600);`;
  expect(await recorded([process.execPath, '-e', script], ['1\n'], 'turns')).toEqual(['A? [1]']);
});

test('the time asleep starts anew with each typed line', async () => {
  const startTurn = jest.spyOn(LimitWatch.prototype, 'startTurn');
  await recorded(['sh', '-c', 'read a; read b'], ['1\n', '2\n'], 'turns');
  expect(startTurn).toHaveBeenCalledTimes(2);
});
