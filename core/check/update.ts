import { diffArrays } from 'diff';
import { partingOf } from '../judge/compare/match-text';
import type { Run } from '../run/run';
import { decodeText, readLimited } from '../support/text-file';
import { count } from '../support/words';
import { saveFile } from '../support/save-file';
import { formatDialogue } from '../transcript/format';
import { MAX_GOLDEN_BYTES, type Golden } from '../suite/golden';
import { meaningfulLines } from '../transcript/parse';
import { ANY } from '../transcript/transcript';
import type { Case } from './cases';
import type { Examiner } from './examiner';
import { unfitToKeep } from './recordable';

/** Past this many changed lines a diff takes too long, and says no more than "all is new". */
const MOST_EDITS = 2000;

export type Update =
  | { outcome: 'unchanged' }
  | { outcome: 'refused'; reason: string }
  | { outcome: 'updated'; changes: Change[] };

export interface Change {
  kind: 'kept' | 'removed' | 'added';
  lines: string[];
}

/** Rewrites a golden that fails to say what the program now does with the same input. */
export async function updateCase(testCase: Case, examine: Examiner): Promise<Update> {
  const { golden, settings, open } = testCase;
  const { failure, run } = await examine(testCase);
  if (!failure) return { outcome: 'unchanged' };
  const refuse = (reason: string): Update => ({ outcome: 'refused', reason });
  if (!run) return refuse(`${failure.hint}\n${failure.detail ?? ''}`);
  if (golden.meta.source === 'handout') {
    return refuse(
      `It is the handout's own text, so the program must change (line ${failure.line}). ${failure.hint}`,
    );
  }
  if (open) return refuse('Its reference decides what is right here. Update it without a target.');
  if (run.starvedAt !== undefined && run.exitCode !== (golden.meta.exit ?? 0)) {
    return refuse(
      'The program now wants more input than the golden has. Add the input, or record it again.',
    );
  }
  if (!golden.inputFile && run.inputs.length < golden.inputs.length) {
    const unread = count(golden.inputs.length - run.inputs.length, 'typed line');
    return refuse(
      `The program now leaves ${unread} unread. If that is right, delete the spare input.`,
    );
  }
  if (golden.inputFile && run.exitCode !== 0)
    return refuse(`The program exits with code ${run.exitCode}, not 0.`);

  const changes = golden.inputFile
    ? changesBetween(golden.output.split('\n'), run.output.split('\n'))
    : transcriptChanges(golden, run);
  const lines = changes.flatMap((change) => (change.kind === 'removed' ? [] : change.lines));
  const text = golden.inputFile ? run.output : `${lines.join('\n')}\n`;
  const problem = unfitToKeep(run, text, settings);
  if (problem) return refuse(problem);
  saveFile(golden.file, text);
  return { outcome: 'updated', changes };
}

/** Edits the file's own lines, so that its comments and each `{any}` that still fits stay. */
function transcriptChanges(golden: Golden, run: Run): Change[] {
  const before = meaningfulLines(decodeText(readLimited(golden.file, MAX_GOLDEN_BYTES)));
  let keys = before.slice(1, Math.max(golden.firstLine - 2, 1));
  if (run.exitCode !== (golden.meta.exit ?? 0)) {
    keys = keys.filter((line) => !/^\s*exit\s*:/.test(line));
    if (run.exitCode !== 0) keys.push(`exit: ${run.exitCode}`);
  }
  return changesBetween(before, ['---', ...keys, '---', ...formatDialogue(run)]);
}

function changesBetween(before: string[], after: string[]): Change[] {
  const comparator = (old: string, now: string): boolean =>
    old === now ||
    (old.includes('{any}') &&
      !partingOf(old.replaceAll('{any}', ANY), now, {}) &&
      typedPart(old) === typedPart(now));
  const parts = diffArrays(before, after, { comparator, maxEditLength: MOST_EDITS });
  if (!parts)
    return [
      { kind: 'removed', lines: before },
      { kind: 'added', lines: after },
    ];
  let used = 0;
  return parts.map(({ added, removed, value }) =>
    added
      ? { kind: 'added', lines: value }
      : { kind: removed ? 'removed' : 'kept', lines: before.slice(used, (used += value.length)) },
  );
}

/** `{any}` stands for output, never for an input or a missing newline. */
function typedPart(line: string): string | undefined {
  return /\[[^[]*\](\{no-eol\})?$|\{no-eol\}$/.exec(line)?.[0];
}
