import type { Run } from '../run';
import type { Attachment, Expected } from '../expected';
import type { CaseSettings } from '../transcript/settings';
import { pairTurns } from './align';
import type { Screens } from './difference';
import { endingIn, untilStarved } from './ending';
import { isInText, isMisplacedRead, type AtEnding, type Finding, type InText } from './finding';
import { findingsInTurn } from './in-turn';
import { misplacedRead } from './reads';
import { answerProblem } from './stated-answers';
import { MOST_READ } from './tokens';
import * as verdict from './verdict';

/** Enough for any report. More would only cost time. */
const MOST_FINDINGS = 3000;
const TOO_LONG: Finding = { type: 'habit', problem: 'too-long' };

/** All that differs, in the order of the dialogue. There is none if the run passes. */
export function findingsOf(expected: Expected, whole: Run, rules: CaseSettings): Finding[] {
  if (verdict.passes(expected, whole, rules)) return [];
  const run = whole.limit ? cutShort(whole, 2 * expected.output.length + 5000) : whole;
  const ending = endingIn(expected, run, rules);
  const breaksOff = ending !== undefined && ending.problem !== 'exit-code';
  const heard = ending?.problem === 'wants-more-input' ? untilStarved(run) : run;
  const all = verdict.isTextRight(expected, heard, rules)
    ? []
    : inOutput(expected, heard, rules, breaksOff);
  const inText = all.filter((each) => !breaksOff || !isPartOfEnding(each));
  const files = breaksOff ? [] : (expected.attached?.writes ?? []);
  // After a read too few or too many, each line answers the wrong question, so how the run ends says nothing.
  const isShifted = inText.some(
    (each) =>
      each.type === 'lines' && (each.change === 'read-skipped' || each.change === 'read-extra'),
  );
  const found = [
    ...inText,
    ...(ending && !isShifted ? [inText.length > 0 ? movePastSlips(ending, all) : ending] : []),
    ...files.flatMap((file) => findingsInFile(file, run, rules)),
  ];
  return found.length > 0 ? found : [TOO_LONG];
}

/** The rest of a flood shows nothing more. */
function cutShort(run: Run, length: number): Run {
  const inputs = run.inputs.filter(({ at }) => at <= length);
  return { ...run, output: run.output.slice(0, length), inputs };
}

function inOutput(
  expected: Expected,
  run: Run,
  rules: CaseSettings,
  breaksOff: boolean,
): Finding[] {
  const screens = verdict.screensOf(expected, run, rules);
  if (!verdict.isByAnswers(expected, rules)) return inScreens(screens);
  const problem = !breaksOff && answerProblem(expected, run, screens);
  return problem ? [{ type: 'answers', ...problem }] : [];
}

function inScreens(screens: Screens): Finding[] {
  const { turns, rules } = pairTurns(screens);
  const all: InText[] = [];
  for (const turn of turns) {
    const { want, got, index } = turn;
    if (want.length === 0 || got.length === 0) break;
    const [found, isPartial] = findingsInTurn(turn, rules);
    if (found.length === 0) continue;
    const read = misplacedRead(turn, found, turns.slice(index + 1, index + 200));
    if (read) return [...all, ...found.filter((each) => comesBefore(each, read)), read];
    all.push(...found);
    if (isPartial || found.some(isBeyondReading) || all.length > MOST_FINDINGS)
      return [...all, TOO_LONG];
  }
  return all;
}

/** Other words at the start of a huge line may hide a wrong value far on in it. */
function isBeyondReading({ change, want, got }: InText): boolean {
  const isOpen = change === 'words' || change === 'spelling' || change === 'number-format';
  return isOpen && Math.max(want.text.length, got.text.length) > MOST_READ;
}

function comesBefore({ want }: InText, read: InText): boolean {
  return want.offset + want.text.length < read.want.offset;
}

/** In the turn where a run breaks off, only a slip in a line that both sides have is a mistake of its own. */
function isPartOfEnding(finding: Finding): finding is InText {
  if (!isInText(finding) || isMisplacedRead(finding)) return false;
  const { type, change, got, turn } = finding;
  const isCutOff = got.end === 'end' && got.column >= got.text.length;
  const isLastTurn = turn.got.at(-1)?.end === 'end' || turn.want.at(-1)?.end === 'end';
  return isLastTurn && (type !== 'text' || change === 'words' || isCutOff);
}

/** An ending is shown where the run breaks off, and not at an earlier slip. */
function movePastSlips(ending: AtEnding, findings: readonly Finding[]): AtEnding {
  const place = ending.problem === 'exit-code' ? undefined : findings.find(isPartOfEnding);
  return { ...ending, want: place?.want, got: place?.got };
}

function findingsInFile(file: Attachment, run: Run, rules: CaseSettings): Finding[] {
  const written = file.name;
  const found = run.written?.[written] ?? { problem: 'missing' };
  if ('problem' in found) return [{ type: 'file', written, problem: found.problem }];
  if (verdict.isWrittenRight(file, found.text, rules)) return [];
  if (verdict.isBinary(file.bytes)) return [{ type: 'file', written, problem: 'bytes' }];
  if (found.text === '') return [{ type: 'file', written, problem: 'empty' }];
  const screens = verdict.fileScreensOf(file, found.text, rules);
  return inScreens(screens).map((finding) => ({ ...finding, written }));
}
