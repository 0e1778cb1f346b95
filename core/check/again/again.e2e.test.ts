import { check, goldenrun } from '../../../scripts/testing/commands';
import { folderWith } from '../../../scripts/testing/folders';
import { trialsOn } from '../../../scripts/testing/scripted';
import { commandProgram } from '../../languages/commands/command';
import { playerOf } from '../build-part';
import { runCases } from '../run-cases';
import { Runner } from '../runner';

describe('a shortcut', () => {
  const GOLDENS = ['[1]\nGot 1', '[2]\nGot 2', '[3]\nGot 3'];
  const shell = (script) => commandProgram(['sh', '-c', `read n; ${script}`]);

  /** Which cases pass, and how many were run without the shortcut. */
  async function outcome(withShortcut, without) {
    const cases = trialsOn(GOLDENS, (golden) => golden).map(({ testCase }) => testCase);
    let plainRuns = 0;
    const recall = (_, run, way) => ((plainRuns += Number(way === ' plainly')), run());
    const program = { ...shell(withShortcut), withoutShortcut: shell(without) };
    const outcomes = await runCases(cases, new Runner(playerOf(program), { recall }), { jobs: 1 });
    return { passes: [...outcomes.values()].map(({ failure }) => !failure), plainRuns };
  }

  test('is not doubted while all cases pass', async () => {
    const right = 'echo Got $n';
    expect(await outcome(right, right)).toEqual({ passes: [true, true, true], plainRuns: 0 });
  });

  test('is confirmed by one case for each mistake', async () => {
    const typo = 'echo got $n';
    expect(await outcome(typo, typo)).toEqual({ passes: [false, false, false], plainRuns: 1 });
  });

  test('that disagrees once is left for all cases', async () => {
    const [fast, plain] = [1, 3].map((wrong) => `[ $n = ${wrong} ] || echo Got $n`);
    expect(await outcome(fast, plain)).toEqual({ passes: [true, true, false], plainRuns: 3 });
  });
});

describe('under match: answers', () => {
  const squares = (program) =>
    folderWith({
      'suite/goldenrun.json': '{ "match": "answers" }',
      'suite/three.transcript': '---\nanswers: ["9"]\npoints: 2\n---\n[3]\n9',
      'suite/two.transcript': '---\nanswers: ["4"]\n---\n[2]\n4',
      'a.js': `const n = Number(require('fs').readFileSync(0, 'utf8')); ${program}`,
    });
  const passed = async (cwd, suite) => (await check(cwd, suite, 'a.js', '--feed', 'pipe')).passed;

  test('a number in a line that every case gets is no rival, also for a case alone', async () => {
    const cwd = squares('console.log(`Area: ${n * n}\\nA square has 4 sides`)');
    expect(await passed(cwd, 'suite')).toBe(2);
    expect(await passed(cwd, 'suite/three.transcript')).toBe(1);
  });

  test('it is no answer either', async () => {
    expect(await passed(squares('console.log("4 or 9")'), 'suite')).toBe(0);
  });
});

test('list shows points, visibility and answers, stated or inferred', async () => {
  const cwd = folderWith({
    'suite/a.transcript': '---\nanswers: ["2 km"]\npoints: 2\n---\n[12]\nYou ran 2 km',
    'suite/b.transcript': '---\nvisibility: hidden\n---\n[30]\nYou ran 5 km',
  });
  expect((await goldenrun(['list', 'suite'], { cwd })).stdout).toBe(
    'suite/a  2 points  visible  stated: "2 km"\nsuite/b  1 point   hidden   inferred: "5"\n',
  );
});
