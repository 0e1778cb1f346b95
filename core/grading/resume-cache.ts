import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import type { Case } from '../check/cases';
import type { SolutionFiles } from '../solution/solution-files';
import { saveFile } from '../support/save-file';
import type { GradedSolution } from './grade-solution';

/** The outcomes of finished submissions, kept so that a second run need not repeat them. */
export class ResumeCache {
  private readonly suite: string;

  /** `conditions` is whatever else could change a verdict. */
  constructor(
    private readonly folder: string,
    cases: readonly Case[],
    conditions: unknown,
  ) {
    const references = new Set(cases.map(({ reference }) => reference?.file));
    this.suite = digest([
      JSON.stringify([version, conditions]),
      ...cases.map(({ golden: { name, meta, output, inputs, firstLine }, settings }) =>
        JSON.stringify([name, meta, output, inputs, firstLine, settings]),
      ),
      ...[...references].map((file) => (file ? readFileSync(file) : '')),
    ]);
  }

  /** The saved outcomes if these very files met this very suite; else it calls `grade`, and saves those. */
  async recall(
    key: string,
    files: SolutionFiles,
    grade: () => Promise<GradedSolution>,
  ): Promise<GradedSolution & { isReused: boolean }> {
    const file = join(this.folder, `${digest([key])}.json`);
    const fingerprint = digest([
      this.suite,
      ...[...files].sort(([a], [b]) => (a < b ? -1 : 1)).flat(),
    ]);
    const saved = readSaved(file);
    if (saved?.fingerprint === fingerprint) return { ...saved.graded, isReused: true };
    const graded = await grade();
    saveFile(file, JSON.stringify({ fingerprint, graded }));
    return { ...graded, isReused: false };
  }
}

function readSaved(file: string): { fingerprint: string; graded: GradedSolution } | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as ReturnType<typeof readSaved>;
  } catch {
    // Missing or damaged: it is graded again.
    return undefined;
  }
}

function digest(parts: readonly (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 32);
}
