import pMap from 'p-map';
import { isVisible, type Case } from '../check/cases';
import { recordProgram } from '../check/record/record';
import { unfitToKeep } from '../check/record/recordable';
import type { Runner } from '../check/runner';
import { keepingAny } from '../check/update';
import { exitsRight, passes } from '../compare/verdict';
import type { Run } from '../run/run';
import { pick, seededRandom, type Random } from '../runtime/random';
import type { SourceCode } from '../solution/built-program';
import { codeOf } from '../solution/source-text';
import { bytesOf } from '../support/exact-bytes';
import { groupBy } from '../support/group-by';
import { formatDialogue } from '../transcript/format';
import { parseTranscript } from '../transcript/parse';
import { ANY, withoutNewline } from '../transcript/transcript';
import { departuresOf, RISK, riskOf } from './departures';
import { kindsOfLine, numbersIn, textsOf, type Line } from './lines';
import { mutate } from './mutate';
import type { Inventing, Suggestion } from './suggestion';
import { featuresOf } from './variety';

/** A golden as the model plays it. */
interface Played {
  testCase: Case;
  run: Run;
  lines: Line[];
}

/** A case is to be read, so it stays within this many characters of twice its golden's size. */
const MOST_EXTRA_CHARACTERS = 2000;
const TRIES_FOR_EACH_RUN = 20;

/** Invents inputs near those of `cases`, and keeps each on which the model ends well and repeats itself. */
export async function inventFromModel(
  model: Runner,
  cases: readonly Case[],
  { runs, seed, jobs, onProgress }: Inventing,
): Promise<Suggestion[]> {
  const random = seededRandom(seed);
  const { constants, words } = cluesIn(model.program.code);
  const hasFixedLines = new Set(cases.map(({ golden }) => golden.inputs.length)).size === 1;
  const play = async (testCase: Case, answer: Answer): Promise<Played> => {
    const lines: Line[] = [];
    let recent = '';
    const type = async (): Promise<string | undefined> => {
      const prompt = kindsOfLine(recent.trimEnd().split('\n').at(-1) ?? '').join('');
      const place = prompt || (hasFixedLines ? `line ${lines.length + 1}` : '');
      const text = answer(place, lines.length);
      if (text !== undefined) lines.push({ place, text: withoutNewline(text) });
      recent = '';
      return text;
    };
    const { golden, settings } = testCase;
    const user = { show: (text: string) => void (recent += text), type };
    const run = await recordProgram(
      model.program,
      { ...golden.meta, ...golden.attached },
      settings,
      user,
    );
    return { testCase, run, lines };
  };

  const typing = cases.filter(({ golden }) => golden.inputs.length > 0);
  const goldens = await pMap(
    typing,
    (each) => play(each, (_, at) => each.golden.inputs[at]?.text),
    { concurrency: jobs },
  );
  const [all, tried] = [goldens.map(({ lines }) => lines), new Set<string>()];
  const isNew = (lines: Line[]): boolean => tried.size < tried.add(textsOf(lines).join('\n')).size;
  all.forEach(isNew);

  const plans: { parent: Played; answer: Answer }[] = [];
  for (
    let left = goldens.length && runs * TRIES_FOR_EACH_RUN;
    left > 0 && plans.length < runs;
    left--
  ) {
    const parent = pick(random, goldens);
    // Nothing of a hidden golden goes into a case that students will see.
    const sources = goldens
      .filter(({ testCase }) => isVisible(testCase) || !isVisible(parent.testCase))
      .map(({ lines }) => lines);
    const printed = numbersIn(parent.run.output);
    const lines = mutate(parent.lines, { random, goldens: sources, constants, words, printed });
    if (riskOf(departuresOf(lines, all)) < RISK.broken && isNew(lines))
      plans.push({
        parent,
        answer: following(lines, parent, sources.flat(), seededRandom(`${seed} ${left}`)),
      });
  }

  let done = 0;
  const played = await pMap(
    plans,
    async ({ parent, answer }) => {
      const { run, lines } = await play(inAHurry(parent.testCase), answer);
      const made = caseFrom(parent, run);
      const isSound =
        made &&
        passes(
          made.testCase.golden,
          await model.runAnew(inAHurry(made.testCase)),
          made.testCase.settings,
        );
      onProgress?.(++done, plans.length);
      return isSound ? [{ ...made, run, lines }] : [];
    },
    { concurrency: jobs },
  );

  tried.clear();
  all.forEach(isNew);
  const known = new Set(
    goldens.flatMap(({ lines, run }) => featuresOf(lines, run.output, constants)),
  );
  return played.flat().flatMap(({ lines, run, ...made }) => {
    const departures = departuresOf(lines, all);
    const features = featuresOf(lines, run.output, constants).filter((each) => !known.has(each));
    return riskOf(departures) < RISK.broken && isNew(lines)
      ? { ...made, departures, features }
      : [];
  });
}

type Answer = (place: string, at: number) => string | undefined;

/**
 * Types each line in its own place, so that another choice in a menu derails nothing. Where none is
 * left, it types what the golden typed there last, which tends to lead to the end.
 */
function following(lines: Line[], parent: Played, pool: Line[], random: Random): Answer {
  const left = groupBy(lines, ({ place }) => place);
  const lacksNewline = !parent.run.inputs.at(-1)?.text.endsWith('\n');
  const readsToEnd = lacksNewline || parent.run.starvedAt !== undefined || parent.run.endedWaiting;
  return (place, at) => {
    if (at >= (readsToEnd ? lines.length : 2 * lines.length + 20)) return undefined;
    const isHere = (line: Line): boolean => line.place === place;
    const { text } =
      left.get(place)?.shift() ??
      parent.lines.findLast(isHere) ??
      pool.findLast(isHere) ??
      pick(random, pool);
    return lacksNewline && text && at === lines.length - 1 ? text : `${text}\n`;
  };
}

/** Undefined if the model ends otherwise than in the golden, or says too much. */
function caseFrom(parent: Played, run: Run): Pick<Suggestion, 'testCase' | 'dialogue'> | undefined {
  const { golden, settings } = parent.testCase;
  const dialogue = keepingAny(formatDialogue(golden), formatDialogue(run));
  const text = ['---', '---', ...dialogue].join('\n');
  const isUnlike =
    (run.starvedAt !== undefined && parent.run.starvedAt === undefined) ||
    (!run.endedWaiting && run.exitCode !== parent.run.exitCode && !exitsRight(settings, run)) ||
    (golden.output.includes(ANY) && !text.includes('{any}')) ||
    run.output.length > 2 * golden.output.length + MOST_EXTRA_CHARACTERS;
  if (isUnlike || unfitToKeep(run, text, settings)) return undefined;
  const { output, inputs } = parseTranscript(text, golden.file);
  const writes = golden.attached.writes.map((file) => ({
    ...file,
    bytes: bytesOf((run.written?.[file.name] as { text: string }).text),
  }));
  const attached = { ...golden.attached, writes };
  return {
    dialogue,
    testCase: {
      ...parent.testCase,
      dialogue: undefined,
      golden: { ...golden, output, inputs, attached, asSaved: undefined },
    },
  };
}

/** An input near the goldens needs little time, and many are tried. */
export function inAHurry(testCase: Case): Case {
  const { timeout, outputLimit } = testCase.settings;
  return {
    ...testCase,
    settings: {
      ...testCase.settings,
      timeout: Math.min(timeout, 2),
      outputLimit: Math.min(outputLimit, 0.05),
    },
  };
}

function cluesIn(code: SourceCode | undefined): { constants: number[]; words: string[] } {
  const bare = [...(code?.sources ?? [])].map(([name, text]) => codeOf(text, name)).join('\n');
  const literals = (code?.literals ?? []).map(({ text }) => text);
  return {
    constants: [...new Set(bare.match(/(?<![\w.])\d+(\.\d+)?(?![\w.])/g)?.map(Number))],
    words: [...new Set(literals.filter((text) => /^[^\s%{]{1,12}$/.test(text)))],
  };
}
