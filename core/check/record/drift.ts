// What makes a golden untrue on another day or for another right program, though the model repeats itself.
import { statSync } from 'node:fs';
import { relative } from 'node:path';
import type { Case, LoadedProgram } from '../../judge/case';
import { passes } from '../../judge/compare/verdict';
import type { Run } from '../../judge/run';
import { sourceOf, type Source } from '../../judge/source';
import { codeOf } from '../../judge/source-text';
import { ANY } from '../../judge/transcript/transcript';
import { languageOf, LANGUAGES } from '../../languages/languages';
import { readText } from '../../support/text-file';
import type { Player } from '../runner';
import { repeatRun } from './record';

/** Two items come in the same order in every other shuffle. */
export const MOST_SHUFFLES = 5;

const ORDER_ADVICE =
  'That order is arbitrary, so right programs would fail. Sort the items in the model and say so in the handout, or print one on each line and set "ignoreLineOrder".';

/** The model's own source. For a command, that is each source file which it names. */
export function sourcesOf({ source }: Player, command: readonly string[] = []): Source[] {
  return source.files.size > 0 ? [source] : sourcesAt(command);
}

/** Those of the words that name a source file, each as a source. */
function sourcesAt(words: readonly string[]): Source[] {
  return words.flatMap((word) => {
    const language = languageOf(word);
    if (!language || !statSync(word, { throwIfNoEntry: false })?.isFile()) return [];
    return sourceOf(new Map([[word, readText(word)]]), language.traits);
  });
}

/** Read from the source, since no run today can show these, and two tosses of a coin often agree. */
export function doubtsInSource(source: Source, cases: readonly Case[]): string[] {
  const { calendar, unordered } = source.traits.drift ?? {};
  const doubts = cases.some(({ golden }) => golden.meta.seed !== undefined)
    ? unseededIn(source)
    : [];

  const dated = calendar && placeOf(calendar, source);
  if (dated && !cases.some(({ golden }) => golden.output.includes(ANY)))
    doubts.push(
      `${dated}: the model reads today's date. If its output depends on that, as an age does, the goldens will be wrong on another day. Fix the date in the handout or let it be typed, or write {any} for what changes.`,
    );
  const listed = unordered && placeOf(unordered, source);
  if (listed && !cases.every(({ settings }) => settings.ignoreLineOrder))
    doubts.push(
      `${listed}: the model seems to print a set or a hash table in its own order. ${ORDER_ADVICE}`,
    );
  return doubts;
}

/** Only an instructor's own reference has a source to read. */
export function doubtsInReference(
  { file, isBundled }: LoadedProgram,
  cases: readonly Case[],
): string[] {
  return isBundled
    ? []
    : sourcesAt([relative('.', file)]).flatMap((each) => doubtsInSource(each, cases));
}

function unseededIn({ unseeded }: Source): string[] {
  if (!unseeded) return [];
  const { file, line, name } = unseeded;
  return [
    `${file}:${line}: a seed does not reach ${name}. Draw from the language's ordinary generator, or write a reference.`,
  ];
}

/** Runs the model with its sets shuffled, where a language allows that. */
export async function doubtsAboutOrder(
  model: Player,
  sources: readonly Source[],
  [testCase, run]: [Case, Run],
  shuffles = MOST_SHUFFLES,
): Promise<string[]> {
  const variables = shuffleVariablesFor(sources);
  if (variables.length === 0 || run.limit) return [];
  const expected = { ...testCase.golden, output: run.output, inputs: run.inputs };
  const repeats = async (env?: Record<string, string>): Promise<boolean> => {
    const again = await repeatRun(model, testCase, run, env);
    const isSameText = passes({ ...expected, attached: undefined }, again, {
      ...testCase.settings,
      exit: run.exitCode,
    });
    return isSameText && JSON.stringify(again.written) === JSON.stringify(run.written);
  };
  for (let shuffle = 1; shuffle <= shuffles; shuffle++) {
    if (await repeats(Object.fromEntries(variables.map((name) => [name, `${shuffle}`])))) continue;
    // A model that prints the time differs without any shuffle.
    const isOrder = await repeats();
    return isOrder ? [`The model's output depends on the order of a set. ${ORDER_ADVICE}`] : [];
  }
  return [];
}

/** A command that shows no source may be in any language. */
function shuffleVariablesFor(sources: readonly Source[]): string[] {
  if (sources.length === 0)
    return LANGUAGES.flatMap(({ traits }) => traits.drift?.shuffle?.variable ?? []);
  return sources.flatMap((source) => {
    const { shuffle, unordered } = source.traits.drift ?? {};
    const isKnown = unordered && placeOf(unordered, source);
    return shuffle && !isKnown && placeOf(shuffle.code, source) ? shuffle.variable : [];
  });
}

/** Where the pattern is first found outside comments and strings, as in `age.py:3`. */
function placeOf(pattern: RegExp, { files, traits }: Source): string | undefined {
  for (const [file, text] of files) {
    const code = codeOf(text, traits.syntax);
    const found = pattern.exec(code);
    if (!found) continue;
    const start = found.index + found[0].search(/\S/);
    return `${file}:${code.slice(0, start).split('\n').length}`;
  }
  return undefined;
}
