// What `goldenrun check` and the one file for students share.
import { appendFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkSuite, type CheckOptions } from '../../core/check/check';
import { stepSummary } from '../../core/judge/report/github';
import { failuresOf, type FailedCase, type Report } from '../../core/judge/report/report';
import { REPORTERS } from '../../core/judge/report/reporters';
import { walkFolder } from '../../core/languages/files/entry';
import { languageOf } from '../../core/languages/languages';
import type { Golden } from '../../core/judge/golden';
import { messageOf, UsageError } from '../../core/support/usage-error';
import { loadProgram } from '../load-program';
import { paint, print, tell, withProgress } from './terminal';

const LOOK_EVERY_MS = 300;
const MOST_WATCHED = 1000;

export type CheckFlags = CheckOptions & { reporter: keyof typeof REPORTERS; watch?: boolean };

interface Check {
  goldens(): Golden[];
  flags: CheckFlags;
  rerunOf(failure: FailedCase): string;
  /** Files and folders that `--watch` looks at, besides the solution. */
  watched?: readonly string[];
}

/** Checks, prints the report and sets the exit code. With `--watch`, does so again after each save. */
export async function runCheck(check: Check): Promise<void> {
  const { solution, command, watch } = check.flags;
  if (!watch) return checkOnce(check);
  const paths = [solution ?? (command ? '.' : []), check.watched ?? []].flat();
  for (let seen = ''; ; await sleep(LOOK_EVERY_MS)) {
    const now = paths.map(stateOf).join();
    if (now === seen) continue;
    if (seen && process.stdout.isTTY) print('\x1b[2J\x1b[H');
    seen = now;
    await checkOnce(check).catch((error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
      tell(messageOf(error));
    });
    tell('Waiting for you to save a change. Press Ctrl-C to stop.');
  }
}

async function checkOnce({ goldens, flags, rerunOf }: Check): Promise<void> {
  const found = goldens();
  tellWarnings(found);
  const report = await withProgress('Checked', (onProgress) =>
    checkSuite(found, { ...flags, onProgress }, loadProgram),
  );
  for (const failure of failuresOf(report)) failure.rerun = rerunOf(failure);
  print(REPORTERS[flags.reporter](report, paint()));
  if (flags.reporter === 'github') addStepSummary(report);
  process.exitCode = report.failed > 0 ? 1 : 0;
}

function addStepSummary(report: Report): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  try {
    appendFileSync(file, stepSummary(report));
  } catch (error) {
    tell(`Cannot write the step's summary to ${file}: ${messageOf(error)}`);
  }
}

export function tellWarnings(goldens: readonly Golden[]): void {
  for (const warning of new Set(goldens.flatMap(({ warnings }) => warnings))) tell(warning);
}

/** Looking works the same on every system, and with editors that save by renaming. */
function stateOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  const folder = stats?.isDirectory() ? path : dirname(path);
  const states = [stats?.isFile() ? stats.mtimeMs : path];
  let left = MOST_WATCHED;
  for (const { path: name } of stats ? walkFolder(folder, { followsLinks: true }) : []) {
    if (--left === 0) break;
    if (languageOf(name) || /\.(transcript|in|ans)$|goldenrun\.json$/.test(name))
      states.push(name, statSync(`${folder}/${name}`, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  }
  return states.join();
}
