// `goldenrun check`, with the worker in the place of a process.
import { checkParts } from '../../../../check/check-parts';
import { suiteParts, type Part } from '../../../../check/parts';
import { plansFor } from '../../../../check/plans';
import { Runner, type Player } from '../../../../check/runner';
import { buildBest } from '../../../../check/best-build';
import type { EarlyStop } from '../../../../execute/dialogue/early-stop';
import type { Case } from '../../../../judge/case';
import type { CaseResult, Report } from '../../../../judge/report/report';
import { reportOf } from '../../../../judge/results';
import type { Run } from '../../../../judge/run';
import type { FailedBuild } from '../../../../judge/source';
import { BuildError } from '../../../../languages/language';
import { layOut, type BuildPlan } from '../../../../languages/lay-out';
import { stageSources } from '../../../../languages/python/hooks';
import type { Solution } from '../../../../languages/solution';
import type { Assignment } from '../assignment';
import type { PlayedCase, RunRequest } from './messages';
import type { PythonWorker } from './python-worker';

export interface Checked {
  report: Report;
  /** By the case's name. */
  runs: Map<string, Run>;
  /** The cases that a browser cannot run. They are no part of the report. */
  unchecked: { name: string; why: string | NonNullable<PlayedCase['want']> }[];
  /** The student's files that were run. */
  programs: string[];
}

interface Checking {
  assignment: Assignment;
  python: PythonWorker;
  signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

export async function checkPython(solution: Solution, checking: Checking): Promise<Checked> {
  const { assignment, python, signal, onProgress } = checking;
  const firstPlays = new Map<string, PlayedCase>();
  const programs = new Set<string>();

  async function build(plan: BuildPlan): Promise<Runner | FailedBuild> {
    const { files, sources, entry, cwd, sourceFor } = layOut(solution, plan);
    const staged = new Map(stageSources(sources));
    const detail = (await python.compile(entry, staged.get(entry) ?? '')).trim();
    if (detail) {
      const tried = `It was tried with Python ${assignment.suite.pythonVersion}.`;
      return { hint: `${new BuildError(detail).message} ${tried}`, detail };
    }
    const program = { files: [...new Map([...files, ...staged])], entry, cwd };
    const plays = new Map<string, PlayedCase>();
    const hangs = new Set<string>();
    const player: Player = {
      source: sourceFor(),
      async play(testCase, changes) {
        signal.throwIfAborted();
        const allowances = allowancesOf(testCase, hangs, changes?.earlyStop);
        const played = await python.run({
          ...requestFor(testCase, assignment),
          program,
          allowances,
        });
        noteTimes(played, hangs, changes?.earlyStop);
        if (!plays.has(testCase.golden.name)) plays.set(testCase.golden.name, played);
        return played.run;
      },
      // Of several ways to build a part, the one that counts is closed last.
      close() {
        for (const [name, played] of plays) firstPlays.set(name, played);
      },
    };
    return new Runner(player, { stopEarly: true });
  }

  async function buildPart(part: Part): Promise<Runner | FailedBuild> {
    const plans = plansFor(solution, part, false);
    if ('hint' in plans) return plans;
    const { plan, built } = await buildBest(plans, part, build);
    programs.add(plan.file);
    return built;
  }

  const runnable = assignment.cases.filter((each) => !assignment.packed(each).obstacle);
  const results = await checkParts(suiteParts(runnable), buildPart, { jobs: 1, onProgress });

  const checked: CaseResult[] = [];
  const unchecked: Checked['unchecked'] = [];
  for (const testCase of assignment.cases) {
    const { name } = testCase.golden;
    const result = results.get(testCase);
    const want = result?.status === 'failed' ? firstPlays.get(name)?.want : undefined;
    const why = assignment.packed(testCase).obstacle ?? want;
    if (why) unchecked.push({ name, why });
    else if (result) checked.push(result);
  }
  const runs = new Map([...firstPlays].map(([name, { run }]) => [name, run]));
  return { report: reportOf(checked), runs, unchecked, programs: [...programs] };
}

function requestFor(
  testCase: Case,
  assignment: Assignment,
): Omit<RunRequest, 'program' | 'allowances'> {
  const { golden, settings, dialogue } = testCase;
  const reference = dialogue && assignment.packed(testCase).reference;
  return { kind: 'run', golden, settings, reference };
}

function allowancesOf(
  { settings }: Case,
  hangs: ReadonlySet<string>,
  earlyStop: EarlyStop | undefined,
): Map<string, number> {
  const allowanceAt = (prompt: string): number =>
    earlyStop?.allowance(prompt, 1000 * settings.timeout) ?? Infinity;
  return new Map([...hangs].map((prompt) => [prompt, allowanceAt(prompt)]));
}

function noteTimes(played: PlayedCase, hangs: Set<string>, earlyStop: EarlyStop | undefined): void {
  const { run, prompt, slowestAnswer } = played;
  earlyStop?.noteAnswer(slowestAnswer);
  if (run.limit !== 'timeout' && run.limit !== 'asleep') return;
  hangs.add(prompt);
  earlyStop?.noteHang(prompt);
}
