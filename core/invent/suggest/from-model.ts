import pMap from 'p-map';
import type { Case } from '../../judge/case';
import { isVisible } from '../../judge/golden';
import { unfitToKeep } from '../../check/record/recordable';
import type { Runner } from '../../check/runner';
import { keepingAny } from '../../check/update';
import { exitsRight, passes } from '../../judge/compare/verdict';
import type { Run } from '../../judge/run';
import { pick, seededRandom } from '../../runtime/random';
import type { Source } from '../../judge/source';
import { codeOf } from '../../judge/source-text';
import { bytesOf } from '../../support/exact-bytes';
import { formatDialogue } from '../../judge/transcript/format';
import { parseTranscript } from '../../judge/transcript/parse';
import { ANY } from '../../judge/transcript/transcript';
import { departuresOf, RISK, riskOf } from './departures';
import { deriverFor, type Derive } from './derive';
import type { HandlingSigns } from './handling';
import { numbersIn, textOf, type Line } from './lines';
import { mutate, type Material } from './mutate';
import { following, playModel, type Played, type Reply } from './play';
import type { Inventing, Suggestion } from './suggestion';
import { featuresOf } from './variety';

type Parent = Played & { derive: Derive };
type Plan = { parent: Parent; reply: Reply };
type Clues = Pick<Material, 'constants' | 'words'> &
  Pick<HandlingSigns, 'source'> & { messages: Set<string> };

/** A case is to be read, so it stays within this many characters of twice its golden's size. */
const MOST_EXTRA_CHARACTERS = 2000;
const TRIES_FOR_EACH_RUN = 20;
const SHARE_OF_FAR_INPUTS = 0.25;

/** Invents inputs near those of `cases`, and keeps each on which the model ends well and repeats itself. */
export async function inventFromModel(
  model: Runner,
  cases: readonly Case[],
  { runs, seed, jobs, onProgress }: Inventing,
): Promise<Suggestion[]> {
  const clues = cluesIn(model.program.source);
  const byNumber = new Set(cases.map(({ golden }) => golden.inputs.length)).size === 1;
  const goldens = await pMap(
    cases.filter(({ golden }) => golden.inputs.length > 0),
    async (each) => ({
      ...(await playModel(model.program, each, byNumber, (_, at) => each.golden.inputs[at]?.text)),
      derive: deriverFor(each),
    }),
    { concurrency: jobs },
  );
  if (goldens.length === 0) return [];
  const typed = goldens.map(({ lines }) => lines);
  const plans = plansFrom(goldens, clues, runs, seed);
  const featuresIn = ({ lines, run }: Played): string[] =>
    featuresOf(lines, run.output, clues.constants);
  const known = new Set(goldens.flatMap(featuresIn));

  let done = 0;
  const tryOne = async ({ parent, reply }: Plan): Promise<(Suggestion & Played)[]> => {
    const played = await playModel(model.program, inAHurry(parent.testCase), byNumber, reply);
    const testCase = caseFrom(parent, played.run);
    const isSound = testCase && (await passesAnew(inAHurry(testCase), model));
    onProgress?.(++done, plans.length);
    const features = featuresIn(played).filter((each) => !known.has(each));
    const departures = departuresOf(played.lines, typed);
    return isSound ? [{ ...played, testCase, features, departures }] : [];
  };
  // The model may have asked for other lines than were planned.
  const isWorthTrying = sieveFor(typed);
  const sound = await pMap(plans, tryOne, { concurrency: jobs });
  const kept = sound.flat().filter(({ lines }) => isWorthTrying(lines));
  const near = kept.filter(({ departures }) => riskOf(departures) < RISK.high);
  const usual = new Set([...goldens, ...near].flatMap(({ run }) => wordsIn(run.output)));
  const isHandled = ({ lines, run: { output }, departures }: Suggestion & Played): boolean =>
    wordsIn(output).some((word) => !usual.has(word) && clues.messages.has(word)) ||
    departures.every(
      ({ risk, sign }) => risk < RISK.high || sign?.({ ...clues, typed: textOf(lines), output }),
    );
  return kept.filter(isHandled).sort((a, b) => riskOf(a.departures) - riskOf(b.departures));
}

function wordsIn(text: string): string[] {
  return text.match(/\p{L}{2,}/gu) ?? [];
}

function plansFrom(goldens: Parent[], clues: Clues, runs: number, seed: string): Plan[] {
  const random = seededRandom(seed);
  const isWorthTrying = sieveFor(
    goldens.map(({ lines }) => lines),
    runs * SHARE_OF_FAR_INPUTS,
  );
  const plans: Plan[] = [];
  for (let left = runs * TRIES_FOR_EACH_RUN; left > 0 && plans.length < runs; left--) {
    const parent = pick(random, goldens);
    // Nothing of a hidden golden goes into a case that students will see.
    const sources = goldens
      .filter(({ testCase }) => isVisible(testCase) || !isVisible(parent.testCase))
      .map(({ lines }) => lines);
    const printed = numbersIn(parent.run.output);
    const lines = mutate(parent.lines, { ...clues, random, goldens: sources, printed });
    const own = seededRandom(`${seed} ${left}`);
    if (isWorthTrying(lines))
      plans.push({ parent, reply: following(lines, parent, sources.flat(), own) });
  }
  return plans;
}

/** Lets each input through once, unless it is a golden's or breaks the goldens' layout. */
function sieveFor(goldens: Line[][], mostFar = Infinity): (lines: Line[]) => boolean {
  const seen = new Set(goldens.map(textOf));
  return (lines) => {
    const risk = riskOf(departuresOf(lines, goldens));
    const isNew = risk < RISK.broken && seen.size < seen.add(textOf(lines)).size;
    return isNew && (risk < RISK.high || mostFar-- > 0);
  };
}

async function passesAnew(testCase: Case, model: Runner): Promise<boolean> {
  return passes(testCase.golden, await model.runAnew(testCase), testCase.settings);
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
  const own = { ...derived, attached: { ...golden.attached, writes } };
  return { ...parent.testCase, dialogue: undefined, golden: own };
}

/** An input near the goldens needs little time, and many are tried. */
export function inAHurry(testCase: Case, seconds = Infinity): Case {
  const timeout = Math.min(testCase.settings.timeout, seconds, 2);
  const outputLimit = Math.min(testCase.settings.outputLimit, 0.05);
  return { ...testCase, settings: { ...testCase.settings, timeout, outputLimit } };
}

function cluesIn({ files, traits, ...source }: Source): Clues {
  const bare = [...files.values()].map((text) => codeOf(text, traits.syntax)).join('\n');
  const literals = source.literals.map(({ text }) => text);
  return {
    source: bare,
    messages: new Set(literals.flatMap(wordsIn)),
    constants: [...new Set(bare.match(/(?<![\w.])\d+(\.\d+)?(?![\w.])/g)?.map(Number))],
    words: [...new Set(literals.filter((text) => /^[^\s%{]{1,12}$/.test(text)))],
  };
}
