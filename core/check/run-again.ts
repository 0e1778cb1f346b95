// Further runs that a failure may call for, to be fair to the program or to explain it.
import { resolve } from 'node:path';
import pMap from 'p-map';
import { endOf } from '../compare/ending';
import { toScreen } from '../compare/screen';
import { passes } from '../compare/verdict';
import { findInCode } from '../explain/source-line';
import { isCredited, type Assessment } from '../key/assessment';
import type { Run } from '../run/run';
import type { Golden } from '../suite/golden';
import { withDefaults } from '../suite/settings';
import type { Case } from './cases';
import { assessed } from './outcome';
import { feedOf, type Runner } from './runner';
import { trialOf, type Trial } from './trial';

const MOST_WITNESSES = 8;
const LOSES_PIPED_INPUT =
  /new\s+(java\.\w+\.)?(Scanner|InputStreamReader)\s*\(\s*System\.in|\.question\(/;

type Verdicts = readonly Assessment[][];

/** Runs one case for each distinct mistake without the shortcut, and says whether any goes otherwise. */
export async function isShortcutWrong(
  trials: readonly Trial[],
  verdicts: Verdicts,
  runner: Runner,
  jobs: number,
): Promise<boolean> {
  if (!runner.hasShortcut()) return false;
  const mistakes = new Set<string>();
  const samples = [...trials.entries()]
    .sort(([a], [b]) => (verdicts[b]?.length ?? 0) - (verdicts[a]?.length ?? 0))
    .filter(([index, { run }]) => {
      // Two crashes are one mistake if they differ only in their numbers and quoted text.
      const ending = `${run.limit} ${run.signal} ${run.stderr.replace(/["'].*|\d+/g, '')}`;
      const known = mistakes.size;
      for (const { signature, verdict } of run.limit === 'stopped-early'
        ? []
        : (verdicts[index] ?? []))
        mistakes.add(verdict === 'run' ? signature + ending : signature);
      return mistakes.size > known;
    });
  const differs = async ([, { testCase, run }]: [number, Trial]): Promise<boolean> =>
    shownBy(run) !== shownBy(await runner.runWithoutShortcut(testCase));
  return (await pMap(samples, differs, { concurrency: jobs })).includes(true);
}

function shownBy({ limit, output, exitCode, signal, written, inputs }: Run): string {
  return limit ?? JSON.stringify([output, exitCode, signal, written, inputs.length]);
}

/** The trials, each as a second run may have changed it. */
export async function withSecondLooks(
  trials: readonly Trial[],
  verdicts: Verdicts,
  runner: Runner,
): Promise<Trial[]> {
  const looked: Trial[] = [];
  const wrong: Trial[] = [];
  for (const [index, trial] of trials.entries()) {
    const isWrong = !verdicts[index]?.every(isCredited);
    if ((await passesAsSaved(trial, runner)) || (await passesButForFixedLines(trial, runner)))
      looked.push({ ...trial, findings: [] });
    else if (isWrong && (await needsKeyboard(trial, runner)))
      looked.push({
        ...trial,
        findings: [endOf(trial.expected, trial.run, trial.rules, 'needs-keyboard')],
      });
    else if (looked.push(trial) && isWrong) wrong.push(trial);
  }
  const [mended, withLastNewline] = await mendedByNewline(looked, wrong, runner);
  return looked.map((trial) => (mended.includes(trial) ? { ...trial, withLastNewline } : trial));
}

/** An .in file in CRLF or another encoding is typed as text. Its very bytes, as a shell gives them, count too. */
async function passesAsSaved({ testCase, run, findings }: Trial, runner: Runner): Promise<boolean> {
  const { golden, settings } = testCase;
  if (findings.length === 0) return false;
  const textOf = ({ inputs }: Pick<Golden, 'inputs'>): string =>
    inputs.map(({ text }) => text).join('');
  if (!golden.asSaved || textOf(golden.asSaved) === textOf(golden) || run.limit === 'stopped-early')
    return false;
  const saved = { ...golden, inputs: golden.asSaved.inputs };
  return passes(saved, await runner.run(testCase, 'as saved', { golden: saved }), settings);
}

/** Under `match: answers`, the 4 of `A square has 4 sides` is neither rival nor answer if every case gets that line. */
async function passesButForFixedLines(trial: Trial, runner: Runner): Promise<boolean> {
  const { testCase, run, findings } = trial;
  if (!findings.some((each) => each.type === 'answers' && each.problem === 'rival')) return false;
  let fixed = new Set(linesOf(run).filter((line) => /\d/.test(line)));
  for (const golden of testCase.peers().known) {
    if (fixed.size === 0) return false;
    const lines = linesOf(await runner.run(peerCase(testCase, golden)));
    fixed = new Set(lines.filter((line) => fixed.has(line)));
  }
  const masked = toScreen(run, () => true).map(
    ({ text, end }) =>
      (fixed.has(text) ? text.replace(/\d/g, '#') : text) + (end === 'newline' ? '\n' : ''),
  );
  return passes(testCase.golden, { ...run, output: masked.join('') }, testCase.settings);
}

function linesOf(run: Run): string[] {
  return toScreen(run, () => true).map(({ text }) => text);
}

function peerCase(testCase: Case, golden: Golden): Case {
  const settings = withDefaults({ ...golden.settings, ...testCase.flags });
  return { ...testCase, golden, settings, dialogue: undefined };
}

/** If it fails only because all input comes at once, that is its one mistake. */
async function needsKeyboard({ testCase, run }: Trial, runner: Runner): Promise<boolean> {
  const { golden, settings, dialogue } = testCase;
  const { code } = runner.program;
  if (feedOf(testCase) !== 'pipe' || run.limit || dialogue) return false;
  const isSuspect =
    /NoSuchElementException|NullPointerException/.test(run.stderr) ||
    (code && findInCode(LOSES_PIPED_INPUT, code));
  if (!isSuspect) return false;
  const typed = await runner.run(testCase, 'typed', { settings: { ...settings, feed: 'turns' } });
  return passes(golden, typed, settings);
}

/** The wrong cases whose input lacks its last newline, if with one all such cases are right, or at least end. */
async function mendedByNewline(
  trials: readonly Trial[],
  allWrong: readonly Trial[],
  runner: Runner,
): Promise<[Trial[], Trial['withLastNewline']]> {
  const lacks = ({ testCase: { golden, dialogue } }: Trial): boolean =>
    !dialogue && golden.inputs.at(-1)?.text.endsWith('\n') === false;
  const wrong = allWrong.filter(lacks);
  const endless = wrong.filter(({ run }) => run.limit);
  let [areRight, doPass] = [wrong.length > 0, true];
  let doEnd = endless.some(({ run }) => run.limit !== 'stopped-early');
  for (const trial of new Set([...endless, ...wrong, ...trials.filter(lacks)])) {
    const wasEndless = endless.includes(trial);
    if (!areRight && !(doEnd && wasEndless)) break;
    const ended = withLastNewline(trial.testCase);
    const again = trialOf(ended, await runner.run(trial.testCase, 'last newline', ended));
    areRight &&= assessed([again]).flat().every(isCredited);
    doPass &&= again.findings.length === 0;
    doEnd &&= !(wasEndless && again.run.limit);
  }
  return areRight ? [wrong, doPass ? 'passes' : 'is-right'] : [doEnd ? endless : [], 'ends'];
}

function withLastNewline({ golden, settings, ...rest }: Case): Case {
  const inputs = golden.inputs.map(({ text, at }) => ({ text: text.replace(/\n?$/, '\n'), at }));
  // Only a hint rests on this run, so an endless loop is not waited for twice.
  const timeout = Math.min(settings.timeout, 1);
  return { ...rest, golden: { ...golden, inputs }, settings: { ...settings, timeout } };
}

/** Runs of some cases that were not asked for, so that a case alone is judged as in its suite. */
export async function witnessesFor(
  trials: readonly Trial[],
  verdicts: Verdicts,
  runner: Runner,
): Promise<Trial[]> {
  const suspect = trials.find((_, at) =>
    verdicts[at]?.some(({ facts, verdict }) => facts && verdict !== 'wrong'),
  );
  if (!suspect || suspect.testCase.reference?.program.random) return [];
  const { testCase } = suspect;
  const asked = new Set(trials.map((each) => resolve(each.testCase.golden.file)));
  const others = testCase
    .peers()
    .known.filter(({ file, meta }) => !meta.scope && !asked.has(resolve(file)));
  const witness = async (golden: Golden): Promise<Trial> => {
    const other = peerCase(testCase, golden);
    return trialOf(other, await runner.run(other));
  };
  return pMap(others.slice(0, MOST_WITNESSES), witness, { concurrency: 1 });
}
