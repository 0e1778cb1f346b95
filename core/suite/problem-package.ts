// A problem package of Kattis or DOMjudge: problem.yaml beside data/sample and data/secret.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type * as Yaml from 'yaml';
import { DEFAULT_LIMITS, type SuiteSettings } from '../judge/transcript/settings';
import { MIB } from '../support/sizes';
import { decodeText } from '../support/text';
import { readLimited } from '../support/text-file';
import { messageOf, UsageError } from '../support/usage-error';
import { SUITE_REQUIREMENTS } from './settings';
import { checkKeys } from './settings-file';

const PROBLEM_FILE = 'problem.yaml';
/** What a group of cases says of itself, in the older and the newer format. */
const GROUP_FILES = ['testdata.yaml', 'test_group.yaml'];

/** A package's folders whose `.in` files are no cases. */
const NO_CASES =
  /^(submissions|gen(erators)?|attachments|include|(problem_)?statement|\w+_(validator|visualizer)s?|(in)?valid_(in|out)puts?)$/;

/** By the word under `type` or `validation`. */
const UNSUPPORTED: Record<string, string> = {
  interactive: 'is interactive, so a judge program must talk to each solution',
  'multi-pass': 'runs each solution several times, with a judge program in between',
  'submit-answer': 'takes answers, and no programs',
  custom: 'needs its own checker, since more than one answer may be right',
  scoring: 'is scored by groups of cases, and not case by case',
};

const TOLERANCE_FLAGS: Record<string, ('floatTolerance' | 'relativeTolerance')[]> = {
  float_absolute_tolerance: ['floatTolerance'],
  float_relative_tolerance: ['relativeTolerance'],
  float_tolerance: ['floatTolerance', 'relativeTolerance'],
};

type Fields = Record<string, unknown>;

/** The folder of the package that an absolute `folder` is part of. A stray problem.yaml further up, with no data/, is none. */
export function packageAround(folder: string): string | undefined {
  return foldersUpFrom(folder).find(
    (each) =>
      existsSync(join(each, PROBLEM_FILE)) && (each === folder || existsSync(join(each, 'data'))),
  );
}

export function holdsNoCases(parent: string, name: string): boolean {
  return NO_CASES.test(name) && packageAround(parent) !== undefined;
}

/** The settings that judge the cases in `folder` as the package at `root` means them. */
export function packageDefaults(root: string, folder: string): SuiteSettings {
  const file = join(root, PROBLEM_FILE);
  const problem = readYaml(file);
  const kinds = [...wordsIn(problem.type), ...wordsIn(problem.validation)];
  if (existsSync(join(root, 'output_validator'))) kinds.push('custom');
  const reason = Object.entries(UNSUPPORTED).find(([kind]) => kinds.includes(kind))?.[1];
  if (reason)
    throw new UsageError(
      `${file}: this problem ${reason}. goldenrun only compares output with the .ans files, so its scores would be wrong. To do that all the same, copy the cases out of the package.`,
    );

  const groupFlags = foldersUpFrom(folder)
    .filter((each) => each.length > root.length)
    .flatMap((each) => GROUP_FILES.map((name) => join(each, name)))
    .filter(existsSync)
    .map(readYaml)
    .map((group) => group.output_validator_args ?? group.output_validator_flags)
    .find((flags) => flags !== undefined);
  const flags = [...wordsIn(problem.validator_flags), ...wordsIn(groupFlags)];
  const settings = { ...tolerancesFor(flags, file), ...raisedLimits(problem.limits) };
  checkKeys(settings, SUITE_REQUIREMENTS, file, 'setting');
  return settings;
}

/** The default validator compares word by word, and without case. */
function tolerancesFor(flags: readonly string[], file: string): SuiteSettings {
  const settings: SuiteSettings = { ignoreCase: true, ignoreLineBreaks: true };
  const words = [...flags];
  for (let flag = words.shift(); flag !== undefined; flag = words.shift()) {
    if (flag === 'case_sensitive') {
      settings.ignoreCase = false;
    } else if (flag === 'space_change_sensitive') {
      settings.ignoreLineBreaks = false;
    } else if (Object.hasOwn(TOLERANCE_FLAGS, flag)) {
      const amount = Number(words.shift());
      if (!(amount >= 0)) throw new UsageError(`${file}: ${flag} needs a number, such as 1e-6.`);
      for (const key of TOLERANCE_FLAGS[flag] ?? []) settings[key] = amount;
    } else {
      const known = ['case_sensitive', 'space_change_sensitive', ...Object.keys(TOLERANCE_FLAGS)];
      throw new UsageError(
        `${file}: unknown validator flag "${flag}". Use one of: ${known.join(', ')}.`,
      );
    }
  }
  return settings;
}

/** A contest's tighter limits were set for its own machines, so only wider ones are taken. */
function raisedLimits(limits: unknown): SuiteSettings {
  const { time_limit: seconds, memory } = (limits ?? {}) as Fields;
  return {
    ...(Number(seconds) > DEFAULT_LIMITS.timeout && { timeout: Number(seconds) }),
    ...(Number(memory) > DEFAULT_LIMITS.memoryLimit && { memoryLimit: Number(memory) }),
  };
}

/** The format gives words as one text or as a list. */
function wordsIn(value: unknown): string[] {
  return [value ?? []].flat().join(' ').match(/\S+/g) ?? [];
}

function readYaml(file: string): Fields {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- An import would slow every start.
  const { parse } = require('yaml') as typeof Yaml;
  const text = decodeText(readLimited(file, MIB));
  let fields: unknown;
  try {
    fields = parse(text, { logLevel: 'error', uniqueKeys: false }) ?? {};
  } catch (error) {
    throw new UsageError(`${file} is not valid YAML: ${messageOf(error).split(/:?\n/)[0]}.`);
  }
  if (typeof fields !== 'object' || Array.isArray(fields))
    throw new UsageError(`${file} must hold keys with their values, such as "name: Sum".`);
  return fields as Fields;
}

/** Nearest first. */
function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}
