import pMap from 'p-map';
import { unfitToKeep } from '../../check/record/recordable';
import { runCase } from '../../check/run-cases';
import type { Runner } from '../../check/runner';
import { keepingAny } from '../../check/update/rewrite';
import type { Case } from '../../judge/case';
import { exitsRight } from '../../judge/compare/verdict';
import type { Run } from '../../judge/run';
import { formatDialogue } from '../../judge/transcript/format';
import { parseTranscript } from '../../judge/transcript/parse';
import { ANY } from '../../judge/transcript/transcript';
import { bytesOf } from '../../support/exact-bytes';
import { deriverFor, inventedCase } from '../derive';
import { randomAttempts, sieveFor, singleChanges, type Attempt, type Parent } from './attempts';
import { cluesIn, type Clues } from './clues';
import { departuresOf, RISK, riskOf } from './departures';
import { textOf } from './lines';
import { playModel, type Played } from './play';
import type { Inventing, Suggestion } from './suggestion';
import { featuresOf } from './variety';

/** A case is to be read, so it stays within this many characters of twice its golden's size. */
const MOST_EXTRA_CHARACTERS = 2000;
/** It does not depend on the number of cores, so that a seed gives the same cases everywhere. */
const CHANGES_AT_ONCE = 8;

type Found = Suggestion & Played;

/** Invents inputs near those of `cases`, and keeps each on which the model ends well and repeats itself. */
export async function inventFromModel(
  model: Runner,
  cases: readonly Case[],
  inventing: Inventing,
): Promise<Suggestion[]> {
  const { jobs, onProgress } = inventing;
  const clues = cluesIn(model.program.source);
  const byNumber = new Set(cases.map(({ golden }) => golden.inputs.length)).size === 1;
  const playGolden = async (each: Case): Promise<Parent> => ({
    ...(await playModel(model.program, each, byNumber, (_, at) => each.golden.inputs[at]?.text)),
    derive: deriverFor(each),
  });
  const typing = cases.filter(({ golden }) => golden.inputs.length > 0);
  const parents = await pMap(typing, playGolden, { concurrency: jobs });
  if (parents.length === 0) return [];

  const unreached = clues.messages.filter(
    (message) => !cases.some(({ golden }) => golden.output.includes(message)),
  );
  const featuresIn = ({ lines, run }: Played): string[] =>
    featuresOf(lines, run.output, clues.constants);
  const known = new Set(parents.flatMap(featuresIn));
  const typed = parents.map(({ lines }) => lines);

  /** Gives the attempt as a suggestion if it is sound, and prints one of any `wanted` messages. */
  async function tryOut({ parent, reply }: Attempt, wanted?: Set<string>): Promise<Found[]> {
    const played = await playModel(model.program, inAHurry(parent.testCase), byNumber, reply);
    // A string that was typed and printed back is no message.
    const newMessages = unreached.filter(
      (each) => played.run.output.includes(each) && !textOf(played.lines).includes(each),
    );
    if (wanted && !newMessages.some((each) => wanted.has(each))) return [];
    const testCase = caseFrom(parent, played.run);
    if (!testCase) return [];
    if ((await runCase(inAHurry(testCase), model, { trustsShortcut: true })).failure) return [];
    const features = featuresIn(played).filter((each) => !known.has(each));
    const departures = departuresOf(played.lines, typed);
    return [{ ...played, testCase, departures, newMessages, features }];
  }

  const attempts = randomAttempts(parents, clues, inventing);
  let done = 0;
  const sound = await pMap(
    attempts,
    (attempt) => tryOut(attempt).finally(() => onProgress?.(++done, attempts.length)),
    { concurrency: jobs },
  );
  const found = keepHandled(sound.flat(), parents, clues);
  const wanted = new Set(unreached);
  for (const message of found.flatMap(({ newMessages }) => newMessages)) wanted.delete(message);
  const changes = singleChanges(parents, clues, inventing.seed);
  found.push(...(await seekMessages(wanted, changes, tryOut, inventing)));
  return found.sort((a, b) => riskOf(a.departures) - riskOf(b.departures));
}

/**
 * Makes up to `runs` attempts, until each `wanted` message has been printed. However far an input is
 * from the goldens, a message of its own shows that the model was written for it.
 */
async function seekMessages(
  wanted: Set<string>,
  attempts: Iterator<Attempt>,
  tryOut: (attempt: Attempt, wanted: Set<string>) => Promise<Found[]>,
  { runs, jobs }: Inventing,
): Promise<Found[]> {
  const found: Found[] = [];
  for (let left = runs; left > 0 && wanted.size > 0; left -= CHANGES_AT_ONCE) {
    const batch = Array.from({ length: Math.min(left, CHANGES_AT_ONCE) }, () => attempts.next())
      .filter(({ done }) => !done)
      .map(({ value }) => value as Attempt);
    const reaching = await pMap(batch, (each) => tryOut(each, wanted), { concurrency: jobs });
    for (const each of reaching.flat()) {
      found.push(each);
      for (const message of each.newMessages) wanted.delete(message);
    }
  }
  return found;
}

/** Drops each input that is far from the goldens, unless the model shows that it was written for it. */
function keepHandled(sound: readonly Found[], parents: readonly Parent[], clues: Clues): Found[] {
  // The model may have asked for other lines than were planned.
  const isWorthTrying = sieveFor(parents);
  const kept = sound.filter(({ lines }) => isWorthTrying(lines));
  const near = kept.filter(({ departures }) => riskOf(departures) < RISK.high);
  const usual = new Set([...parents, ...near].flatMap(({ run }) => wordsIn(run.output)));
  const own = new Set(clues.messages.flatMap(wordsIn));
  return kept.filter(({ lines, run: { output }, departures }) => {
    if (wordsIn(output).some((word) => own.has(word) && !usual.has(word))) return true;
    const evidence = { ...clues, typed: textOf(lines), output };
    return departures.every(({ risk, sign }) => risk < RISK.high || sign?.(evidence));
  });
}

function wordsIn(text: string): string[] {
  return text.match(/\p{L}{2,}/gu) ?? [];
}

/** Undefined if the model ends otherwise than in the golden, or says too much. */
function caseFrom(parent: Parent, run: Run): Case | undefined {
  const { golden, settings } = parent.testCase;
  const dialogue = keepingAny(formatDialogue(golden), formatDialogue(run));
  const text = ['---', '---', ...dialogue].join('\n');
  const isUnlike =
    (run.starvedAt !== undefined && parent.run.starvedAt === undefined) ||
    (!run.endedWaiting && run.exitCode !== parent.run.exitCode && !exitsRight(settings, run)) ||
    (golden.output.includes(ANY) && !text.includes('{any}')) ||
    run.output.length > 2 * golden.output.length + MOST_EXTRA_CHARACTERS;
  if (isUnlike || unfitToKeep(run, text, settings)) return undefined;
  const derived = parent.derive(parseTranscript(text, golden.file));
  if (!derived) return undefined;
  const writes = golden.attached.writes.map((file) => ({
    ...file,
    bytes: bytesOf((run.written?.[file.name] as { text: string }).text),
  }));
  return inventedCase(parent.testCase, { ...derived, attached: { ...golden.attached, writes } });
}

/** An input near the goldens needs little time, and many are tried. */
export function inAHurry(testCase: Case, seconds = Infinity): Case {
  const timeout = Math.min(testCase.settings.timeout, seconds, 2);
  const outputLimit = Math.min(testCase.settings.outputLimit, 0.05);
  return { ...testCase, settings: { ...testCase.settings, timeout, outputLimit } };
}
