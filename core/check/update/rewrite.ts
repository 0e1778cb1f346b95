import { resolve } from 'node:path';
import { diffArrays } from 'diff';
import type { Failure } from '../../judge/explain/mistake';
import type { Attachment } from '../../judge/expected';
import { bytesOf, exactText } from '../../support/exact-bytes';
import { hasCrashed } from '../../judge/compare/crashed';
import { partingOf } from '../../judge/compare/match-text';
import { toScreen } from '../../judge/compare/screen';
import { firstAbsent } from '../../judge/compare/stated-answers';
import { exitsRight } from '../../judge/compare/verdict';
import { isOnlyTyped, type Golden } from '../../judge/golden';
import type { Run } from '../../judge/run';
import { readLimited } from '../../support/text-file';
import { decodeText, asTyped } from '../../support/text';
import { count } from '../../support/words';
import { saveFile } from '../../support/save-file';
import { formatDialogue } from '../../judge/transcript/format';
import { MAX_GOLDEN_BYTES } from '../../suite/golden';
import { meaningfulLines, openingFence } from '../../judge/transcript/parse';
import { ANY } from '../../judge/transcript/transcript';
import type { Case } from '../../judge/case';
import type { Outcome } from '../../judge/outcome';
import { asRecorded } from '../record/record';
import { unfitToKeep, wasCutShort } from '../record/recordable';

/** Past this many changed lines a diff takes too long, and says no more than "all is new". */
const MOST_EDITS = 2000;

export type Update =
  | { outcome: 'unchanged' }
  | { outcome: 'refused'; reason: string }
  | { outcome: 'updated'; changes: Change[]; files: { path: string; changes: Change[] }[] };

export interface Change {
  kind: 'kept' | 'removed' | 'added';
  lines: string[];
}

/** Rewrites a golden that fails, and the files that it expects, to say what the program now does. */
export function updateCase(testCase: Case, { failure, run: raw }: Outcome): Update {
  const { golden, settings } = testCase;
  if (!failure && !isOnlyTyped(golden)) return { outcome: 'unchanged' };
  const run = asRecorded(raw, testCase);
  const dialogue = golden.inputFile
    ? changesBetween(golden.output.split('\n'), run.output.split('\n'))
    : transcriptChanges(testCase, run);
  const lines = linesAfter(dialogue);
  const text = golden.inputFile ? run.output : `${lines.join('\n')}\n`;
  const files = golden.attached.writes.flatMap((file) => {
    const written = run.written?.[file.name];
    return written && 'text' in written && written.text !== exactText(file.bytes)
      ? [{ ...file, text: written.text }]
      : [];
  });
  const reason =
    objectionTo(testCase, run, failure) ??
    unfitToKeep(run, text, settings) ??
    lostAnswer(golden, run) ??
    sharedFile(testCase, files);
  if (reason) return { outcome: 'refused', reason };

  saveFile(golden.file, text);
  for (const file of files) saveFile(file.path, bytesOf(file.text));
  const changed = files.map(({ path, bytes, text: now }) => ({
    path,
    changes: changesBetween(asTyped(bytes).split('\n'), now.split(/\r?\n/)),
  }));
  return { outcome: 'updated', changes: dialogue, files: changed };
}

function lostAnswer({ answers = [] }: Golden, run: Run): string | undefined {
  const lost = firstAbsent(
    answers,
    toScreen(run, () => true),
  );
  const ending = run.output.trimEnd().split('\n').slice(-5).join('\n');
  return (
    lost &&
    `The program does not print the stated answer ${JSON.stringify(lost)}. If it is right, change "answers" and update again. Its output ends:\n${ending}`
  );
}

function objectionTo(
  { golden, settings, dialogue }: Case,
  run: Run,
  failure: Failure | undefined,
): string | undefined {
  // A crash leaves lines unread too, but there the crash is what to mend.
  const isAccident = run.limit !== undefined || hasCrashed(run);
  const unread = golden.inputFile || isAccident ? 0 : golden.inputs.length - run.inputs.length;
  if (failure && golden.meta.source === 'handout')
    return `It is the handout's own text, so the program must change (line ${failure.line}). ${failure.hint}`;
  if (dialogue) return 'Its reference decides what is right here. Update it without a target.';
  if (wasCutShort(run, settings))
    return 'The program now wants more input than the golden has. Add the input, or record it again.';
  if (unread > 0)
    return `The program now leaves ${count(unread, 'typed line')} unread. If that is right, delete the spare input.`;
  if (golden.inputFile && !run.endedWaiting && !exitsRight(settings, run))
    return `The program exits with code ${run.exitCode}, not ${settings.exit ?? 0}.`;
  return undefined;
}

function sharedFile({ golden, peers }: Case, files: readonly Attachment[]): string | undefined {
  const others =
    files.length > 0
      ? peers().all.filter(({ file }) => resolve(file) !== resolve(golden.file))
      : [];
  const shared = files.find(({ path }) =>
    others.some(({ attached }) =>
      [...attached.writes, ...attached.files].some((each) => each.path === path),
    ),
  );
  return (
    shared &&
    `Other cases use ${shared.path} too. Edit it yourself, or give this case a file of its own.`
  );
}

/** Edits the file's own lines, so that its comments and each `{any}` that still fits stay. */
function transcriptChanges({ golden, settings }: Case, run: Run): Change[] {
  const before = meaningfulLines(decodeText(readLimited(golden.file, MAX_GOLDEN_BYTES)));
  const fence = openingFence(before);
  let keys = before.slice(fence + 1, Math.max(golden.firstLine - 2, 0));
  if (isOnlyTyped(golden)) {
    keys.push('source: recorded');
    if (run.starvedAt !== undefined && !settings.end) keys.push('end: eof');
  }
  if (!run.endedWaiting && !exitsRight(settings, run)) {
    keys = keys.filter((line) => !/^\s*exit\s*:/.test(line));
    // Without the key, that of goldenrun.json would hold.
    if (run.exitCode !== 0 || golden.meta.exit === undefined) keys.push(`exit: ${run.exitCode}`);
  }
  const comments = before.slice(0, Math.max(fence, 0)).filter(Boolean);
  return changesBetween(before, ['---', ...comments, ...keys, '---', ...formatDialogue(run)]);
}

/** `after`, with each line of `before` whose `{any}` still fits in place of its own. */
export function keepingAny(before: string[], after: string[]): string[] {
  return linesAfter(changesBetween(before, after));
}

function linesAfter(changes: readonly Change[]): string[] {
  return changes.flatMap(({ kind, lines }) => (kind === 'removed' ? [] : lines));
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
  const changes: Change[] = [];
  let used = 0;
  for (const { added, removed, value } of parts) {
    if (added) {
      changes.push({ kind: 'added', lines: value });
      continue;
    }
    // A kept line is the old one, with its {any}.
    changes.push({
      kind: removed ? 'removed' : 'kept',
      lines: before.slice(used, used + value.length),
    });
    used += value.length;
  }
  return changes;
}

/** `{any}` stands for output, never for an input or a missing newline. */
function typedPart(line: string): string | undefined {
  return /\[[^[]*\](\{no-eol\})?$|\{no-eol\}$/.exec(line)?.[0];
}
