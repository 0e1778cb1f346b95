import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import type { Program } from '../../core/runtime';
import { shellQuote } from '../../core/support/shell-quote';
import { naturalOrder } from '../../core/support/words';
import { findGoldens } from '../../core/suite/find-goldens';
import { pretending } from '../testing/pretending';
import { classOf, isFaulty, sourceOf, type Exercise } from './assignments';
import { dialoguesWith } from './dialogues';
import type { Race, Side } from './race';
import { built, folderOf } from './workspace';

const CASES = 30;

/** Runs `script` for each number below `count`, two at a time, with the number as $0. */
function loop(count: number, script: string): string[] {
  return ['sh', '-c', `seq 0 ${count - 1} | xargs -P2 -n1 sh -c "$0"`, script];
}

export function wholeRun({ name }: Program, goldenName: string): Race {
  const [golden] = findGoldens([`${name}/${goldenName}.transcript`], 'transcripts');
  if (!golden) throw new Error(`${name} has no golden ${goldenName}.`);
  const { meta, inputs, output } = golden;
  const typed = inputs.map(({ text }) => text).join('');
  return {
    rounds: 101,
    ours: {
      words: [...built(name), ...(meta.seed === undefined ? [] : ['--seed', meta.seed])],
      input: join(folderOf([['typed', typed]]), 'typed'),
      verdicts: String,
      expected: output,
    },
    baseline: { words: [process.execPath, '-e', '0'], verdicts: String, expected: '' },
  };
}

/** Where the loop would take minutes, it is timed on a `sample` and scaled. */
export function checking(
  program: Program,
  count: number,
  sample = count,
  ...flags: string[]
): Race {
  const suite = folderOf(dialoguesWith(program, count).transcripts);
  const pairs = shellQuote([folderOf(dialoguesWith(program, sample).pairs)]);
  const run = shellQuote(built(program.name));
  return {
    rounds: 5,
    ours: {
      words: [...built('goldenrun'), 'check', suite, '--jobs', '2', ...flags],
      verdicts: lastLine,
      expected: `Total: ${count} passed, 0 failed`,
    },
    baseline: {
      words: loop(sample, `${run} <${pairs}/$0.in | cmp -s - ${pairs}/$0.out && echo passed`),
      verdicts: String,
      expected: 'passed\n'.repeat(sample),
      scale: count / sample,
    },
  };
}

/** The same check twice. On our side goldenrun takes itself to be on macOS, and so does without /proc. */
export function checkingWithoutProc(assignment: Exercise): Race {
  const suite = folderOf(dialoguesWith(assignment.program, CASES).transcripts);
  const solution = folderOf([[basename(assignment.file), sourceOf(assignment)]]);
  const on = (platform: string): Side => ({
    words: [
      ...built('goldenrun', ...pretending(platform)),
      ...['check', suite, '--solution', solution, '--jobs', '2'],
    ],
    verdicts: lastLine,
    expected: `Total: ${CASES} passed, 0 failed`,
  });
  return { rounds: 5, ours: on('darwin'), baseline: on('linux') };
}

/** The same program with and without its types. */
export function checkingTypeScript(cases: number): Race {
  const typed = `import * as readline from 'node:readline';
const io = readline.createInterface({ input: process.stdin, output: process.stdout });
io.question('Number? ', (line: string) => { console.log('Double:', 2 * Number(line)); io.close(); });`;
  const plain = typed
    .replace(/import .*/, "const readline = require('node:readline');")
    .replace(': string', '');
  const suite = folderOf(
    Array.from({ length: cases }, (_, n) => [
      `${n}.transcript`,
      `Number? [${n}]\nDouble: ${2 * n}\n`,
    ]),
  );
  const sideFor = (name: string, text: string): Side => ({
    words: [
      ...built('goldenrun'),
      'check',
      suite,
      '--solution',
      folderOf([[name, text]]),
      '--jobs',
      '2',
    ],
    verdicts: lastLine,
    expected: `Total: ${cases} passed, 0 failed`,
  });
  return { rounds: 11, ours: sideFor('double.ts', typed), baseline: sideFor('double.js', plain) };
}

/** What a student gains or loses against building once and trying one dialogue by hand. */
export function checkingAsStudent(assignment: Exercise, count: number): Race {
  const { transcripts, pairs, outputs } = dialoguesWith(assignment.program, count);
  const files = [[basename(assignment.file), sourceOf(assignment)] as const];
  const byHand = `cd "$0" && ${assignment.build} && ${assignment.run} <"$1"`;
  return {
    rounds: 11,
    ours: {
      words: [...built('goldenrun'), 'check', folderOf(transcripts), '--solution', folderOf(files)],
      verdicts: lastLine,
      expected: `Total: ${count} passed, 0 failed`,
    },
    baseline: {
      words: ['sh', '-c', byHand, folderOf(files), join(folderOf(pairs), '0.in')],
      verdicts: String,
      expected: outputs[0],
    },
  };
}

function lastLine(stdout: string): string | undefined {
  return stdout.trim().split('\n').at(-1);
}

/** A class to grade into `out`, and the score that each student must get. */
function classToGrade(
  assignment: Exercise,
  size: number,
  out: string,
): { side: Side; suite: string; scores(length: number): number[] } {
  const { transcripts, outputs } = dialoguesWith(assignment.program, CASES);
  const spared = outputs.filter((output) => !output.includes(assignment.word)).length;
  const scores = (length: number): number[] =>
    Array.from({ length }, (_, student) => (isFaulty(student) ? spared : CASES));
  const suite = folderOf(transcripts);
  const side: Side = {
    words: [
      ...built('goldenrun'),
      'grade',
      suite,
      folderOf(classOf(assignment, size)),
      '--out',
      out,
      '--jobs',
      '2',
    ],
    // Or this round would resume the last.
    before: () => rmSync(out, { recursive: true, force: true }),
    verdicts: () =>
      parse<{ score: string }>(readFileSync(join(out, 'grades.csv')), { columns: true }).map(
        ({ score }) => Number(score),
      ),
    expected: scores(size),
  };
  return { side, suite, scores };
}

/** The second run follows the first, with another dialogue in place of one golden. */
export function regrading(assignment: Exercise, size: number): Race {
  const { side, suite } = classToGrade(assignment, size, join(folderOf(), 'out'));
  const { transcripts, outputs } = dialoguesWith(assignment.program, 2 * CASES);
  const isSpared = (index: number): boolean => !outputs[index]?.includes(assignment.word);
  const other = outputs.findIndex(
    (text, index) => index >= CASES && text !== outputs[0] && isSpared(index) === isSpared(0),
  );
  const write = (index: number): void =>
    writeFileSync(join(suite, '0.transcript'), transcripts[index]?.[1] ?? '');
  return {
    rounds: 3,
    baseline: { ...side, before: () => (side.before?.(), write(0)) },
    ours: { ...side, before: () => write(other) },
  };
}

/** The second run follows the first, with a no in each row of review.csv. The fault is another word, and so in doubt. */
export function deciding(assignment: Exercise, size: number): Race {
  const out = join(folderOf(), 'out');
  const { side, scores } = classToGrade({ ...assignment, slip: 'Foresees' }, size, out);
  const words = [...side.words, '--presentation-credit', '1'];
  const review = join(out, 'review.csv');
  return {
    rounds: 3,
    baseline: { ...side, words, expected: scores(size).fill(CASES) },
    ours: {
      ...side,
      words,
      before: () => writeFileSync(review, readFileSync(review, 'utf8').replace(/,$/gm, ',no')),
    },
  };
}

export function grading(assignment: Exercise, size: number, sample = size): Race {
  const { side: ours, scores } = classToGrade(assignment, size, join(folderOf(), 'out'));
  const { pairs } = dialoguesWith(assignment.program, CASES);
  const [cases, submissions] = [pairs, classOf(assignment, sample)].map((files) =>
    shellQuote([folderOf(files)]),
  );
  const script = `cd ${submissions}/$0 && ${assignment.build} && score=0
    for input in ${cases}/*.in; do
      ${assignment.run} <"$input" | cmp -s - "\${input%.in}.out" && score=$((score + 1))
    done
    echo $0 $score`;
  const baseline: Side = {
    words: loop(sample, script),
    verdicts: (stdout) => stdout.trim().split('\n').sort(naturalOrder),
    expected: scores(sample).map((score, student) => `${student} ${score}`),
    scale: size / sample,
  };
  return { rounds: 3, ours, baseline };
}
