import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../../judge/case';
import { UsageError } from '../../support/usage-error';
import { listed, someOf } from '../../support/words';
import { noDecisions, readDecisions, type Decisions } from '../decisions/decisions';
import { maximaIn } from '../decisions/overrides';
import { totalPoints, type Grade } from '../grade';
import { compareScores, readGradesCsv } from '../grades-csv';
import { countSameDialogues, isSameAssignment, traceOf } from './assignment';
import { entriesToShelve, staleResults, unreadDecisions } from './contents';
import { carryOutPlan, Draft, shelvesIn, type Content } from './draft';
import { FORMAT, type FinishedRun } from './finished-run';
import { readFinishedRun } from './migrate';
import { Progress, progressFile } from './progress';

interface FolderOptions {
  out: string;
  cases: readonly Case[];
  /** The digest of the cases. */
  suite: string;
  build: string;
  /** The downloads and the gradebook, which may lie in the folder. */
  inputs: readonly string[];
  say(line: string): void;
  warn(message: string): void;
}

type NewRun = Omit<FinishedRun, 'format' | 'build' | 'suite' | 'cases' | 'written'>;

/**
 * The one owner of a results folder. It keeps three promises.
 * 1. The folder belongs to one assignment. When another comes, all that was there moves into earlier/.
 * 2. Nothing that a person typed is lost. A file that is not known to be ours is first copied there.
 * 3. A run counts whole or not at all. A stopped one leaves only its saved work.
 */
export class ResultsFolder {
  /** Where a run saves its work as it goes. */
  readonly progress: Progress;
  /** The last finished run of this assignment. */
  last: FinishedRun | undefined;
  /** The last finished run, if it was of another assignment. */
  private foreign: FinishedRun | undefined;
  private isOpen = false;

  constructor(private readonly options: FolderOptions) {
    this.progress = new Progress(options.out);
  }

  /** Makes the folder if need be, and holds it against other runs until `close`. */
  async open(): Promise<void> {
    const { out, cases, warn } = this.options;
    if (this.isOpen) return;
    await this.progress.lock(() => warn(`Waiting for another run into ${out} to end.`));
    this.isOpen = true;
    carryOutPlan(out);
    const found = readFinishedRun(this.progress, cases);
    if (found?.cases && !isSameAssignment(found.cases, cases)) this.foreign = found;
    else this.last = found;
  }

  close(): Promise<void> {
    return this.progress.unlock();
  }

  /** The grades that --add builds on. It throws unless they are of this very suite. */
  async openToAdd(): Promise<Grade[]> {
    const { out, cases, suite, build, warn } = this.options;
    if (existsSync(this.progress.folder)) await this.open();
    const { last } = this;
    const fits = last?.suite
      ? last.suite === suite
      : last?.grades.every(({ marks = cases }) => marks.length === cases.length);
    if (!last || !fits) {
      const shelf = this.foreign && this.findShelf();
      if (shelf)
        throw new UsageError(
          `${out} now holds another assignment. To add to this one, give --out ${shelf}.`,
        );
      const all = last?.sources ? ` (so far: ${last.sources.join(', ')})` : '';
      throw new UsageError(
        `${out} holds no results of this suite with these flags, so there is nothing to --add to. Give the flags of the first run, or leave out --add and name every download${all}.`,
      );
    }
    if (last.grades.some(({ isUnchecked }) => isUnchecked)) {
      warn(
        `An earlier version of goldenrun gave some of the grades in ${out}. They stand, even if the suite or the flags have changed, and review.csv does not reach them. To renew them, name every download, without --add.`,
      );
    }
    if (last.build === build) return last.grades;
    return last.grades.map((grade) => ({ ...grade, isFromOtherBuild: true }));
  }

  /** What the instructor has decided for this assignment, as the files say now. */
  readDecisions(): Decisions {
    const { out, cases } = this.options;
    if (this.foreign) return noDecisions();
    const maxima = this.last?.overrideMaxima ?? maximaIn(readGradesCsv(join(out, 'grades.csv')));
    const decisions = readDecisions(out, totalPoints(cases), maxima);
    return { ...decisions, warnings: [...unreadDecisions(out), ...decisions.warnings] };
  }

  /** Makes a run count, with its files by their paths in the folder. Returns those paths. */
  commit(run: NewRun, files: Iterable<readonly [string, Content]>): string[] {
    const { out, cases, suite, build, say, warn } = this.options;
    const shelf = this.foreign && this.findShelf();
    const draft = new Draft(out);
    if (this.foreign) this.shelveAll(this.foreign, draft);
    const warnings: string[] = [];
    if (shelf)
      warnings.push(
        `This assignment was graded before, and its decisions in ${shelf} do not count here. To go on with them, give --out ${shelf}.`,
      );
    const written: Record<string, string> = {};
    const typedIn: string[] = [];
    for (const [path, content] of files) {
      const { now, before } = draft.write(path, content);
      written[path] = now;
      if (before === undefined || before === now) continue;
      if (before !== this.last?.written[path]) typedIn.push(path);
      if (path === 'grades.csv') warnings.push(...this.compareGrades(content as Buffer, draft));
    }
    warnings.push(...this.keepCopies(typedIn, draft));

    const finished: FinishedRun = {
      ...run,
      format: FORMAT,
      build,
      suite,
      cases: cases.map(traceOf),
      written: { ...this.last?.written, ...written },
    };
    draft.write(progressFile('class'), Buffer.from(JSON.stringify(finished)));
    this.progress.validateLock();
    draft.commit();
    this.progress.keepOnly(['class', ...recordsOf(finished)]);
    if (this.foreign) {
      this.progress.dropUnused();
      say(
        `${out} held another assignment. Its results and decisions have moved to ${draft.shelf}, and none of them counts for this one.`,
      );
    }

    const paths = Object.keys(written);
    for (const warning of [...warnings, ...staleResults(out, paths)]) warn(warning);
    return paths;
  }

  /** The newest folder under earlier/ that holds this assignment. */
  private findShelf(): string | undefined {
    const { out, cases } = this.options;
    return shelvesIn(out).findLast((shelf) => {
      const traces = new Progress(shelf).read<FinishedRun>('class')?.cases;
      return traces && isSameAssignment(traces, cases);
    });
  }

  /** What is moved is a results folder of its own, so that a late hand-in can still be added to it. */
  private shelveAll(foreign: FinishedRun, draft: Draft): void {
    const { out, cases, inputs } = this.options;
    const goldens = cases.map(({ golden }) => golden.file);
    const entries = entriesToShelve(out, { goldens, others: inputs });
    const remembered = ['class', ...recordsOf(foreign)].map(progressFile);
    for (const path of [...entries, ...remembered]) draft.moveToShelf(path);
  }

  /** No score changes unseen, and none goes without a copy. */
  private compareGrades(csv: Buffer, draft: Draft): string[] {
    const { out, suite, cases } = this.options;
    const earlier = readGradesCsv(join(out, 'grades.csv'));
    const { changed, dropped, losesScore } = compareScores(earlier, csv);
    const warnings = listed('Changed in grades.csv', changed);
    if (dropped.length > 0) {
      warnings.push(
        `This run drops from grades.csv: ${someOf(dropped, 5)}. To keep everyone, name every download, or use --add.`,
      );
    }
    const mayBeForeign = this.last && !this.last.cases && this.last.suite !== suite;
    if (mayBeForeign) {
      warnings.push(
        `An earlier version wrote ${out}, perhaps for another assignment. Its review.csv and overrides.csv still count.`,
      );
    }
    const isRewritten = this.last?.cases && countSameDialogues(this.last.cases, cases) === 0;
    if (isRewritten) {
      warnings.push(
        `Every golden has changed since the last run into ${out}, whose decisions still count. If this is another assignment, give it an --out of its own.`,
      );
    }
    if (dropped.length === 0 && !losesScore && !mayBeForeign && !isRewritten) return warnings;
    draft.copyToShelf('grades.csv');
    return [...warnings, `The earlier grades.csv is kept in ${draft.shelf}.`];
  }

  private keepCopies(paths: readonly string[], draft: Draft): string[] {
    for (const path of paths) draft.copyToShelf(path);
    // What was typed in review.csv is in the new one too.
    const lost = paths.filter((path) => path !== 'review.csv');
    if (lost.length === 0) return [];
    const hasScores = lost.some((path) => /^(grade|feedback\/)/.test(path));
    const advice = hasScores ? ' A score or a comment that should last goes in overrides.csv.' : '';
    return [
      `Written anew: ${someOf(lost, 5)}. What was there may hold your own edits, and is kept in ${draft.shelf}.${advice}`,
    ];
  }
}

function recordsOf({ grades }: FinishedRun): string[] {
  return [...new Set(grades.flatMap(({ record }) => record ?? []))];
}
