import { folderWith, read } from '../../../scripts/testing/folders';
import { casesOf } from '../../../scripts/testing/scripted';
import { referencePlayerFor } from '../../invent/reference-goldens';
import { referenceDialogue } from '../../judge/draws/reference-dialogue';
import { findGoldens } from '../../suite/find-goldens';
import { UsageError } from '../../support/usage-error';
import { recordReference } from '../record/record';
import { updateGoldens } from './update-goldens';

const UNSTEADY = /does not repeat itself: .*"N. Total: \d+" and another "N. Total: \d+"\. Keep its/;

const printing = (reply) => ({
  name: 'bank',
  *run(io) {
    io.println(reply(Number(yield* io.askLine('N? ')), io));
  },
});

/** It keeps its total outside `run`. */
function remembering() {
  let total = 0;
  return printing((n, io) => `Total: ${(total += n + io.random.draw(1))}`);
}

/** What `update` makes of a golden, and the golden afterwards. */
async function updated(program, golden) {
  const folder = folderWith({ 'a.transcript': golden });
  let result;
  const onUpdate = (_, update) => (result = update.reason ?? update.outcome);
  await updateGoldens(findGoldens([folder], folder), { program, jobs: 1 }, undefined, {
    onUpdate,
  }).catch((error) => (result = error.message));
  return [result, read(folder, 'a.transcript')];
}

test.each([
  ['throws', printing((n) => n.size()), /n\.size is not a function/],
  [
    'is misused',
    printing(() => {
      throw new UsageError('Add yield*.');
    }),
    /^Add yield\*\.$/,
  ],
  ['remembers its earlier runs', remembering(), UNSTEADY],
  ['uses Math.random', printing(() => `Total: ${Math.floor(Math.random() * 1e15)}`), UNSTEADY],
])('no golden is written from a reference that %s', async (_, program, reason) => {
  expect(await updated(program, 'N? [5]\nOld\n')).toEqual([
    expect.stringMatching(reason),
    'N? [5]\nOld\n',
  ]);
});

test('a reference may differ in the time of day, and where its golden has {any}', async () => {
  let tick = 10;
  const program = printing(() => `Id ${tick++}\nAt 9:${tick++}`);
  expect(await updated(program, 'N? [5]\nId {any}\nOld\n')).toEqual([
    'updated',
    expect.stringContaining('Id {any}\nAt 9:'),
  ]);
});

test('one that remembers is not recorded, judges nobody, and invents nothing', async () => {
  const user = { show: () => undefined, type: async () => '5\n' };
  await expect(recordReference(remembering(), {}, user)).rejects.toThrow(UNSTEADY);
  const [testCase] = casesOf(['N? [5]\nTotal: 5']);
  expect(() => referenceDialogue(testCase.golden, remembering(), testCase.settings)).toThrow(
    UNSTEADY,
  );
  const play = referencePlayerFor({ ...testCase, reference: { program: remembering() } });
  expect(() => play('1', () => '5\n')).toThrow(UNSTEADY);
});
