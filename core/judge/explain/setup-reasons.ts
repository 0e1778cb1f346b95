// Reasons outside the program's logic: how its files are saved and named, and the locale that it runs in.
import { encodingOf } from '../../support/text';
import { attempt } from '../../support/attempt';
import { lastWordsOf } from '../compare/crashed';
import { isInText, type InText } from '../compare/finding';
import { isCredited, type Assessment } from '../key/assessment';
import type { Source } from '../source';
import type { Evidence, Reason } from './evidence';
import { findInCode, nameLine } from './source-line';

const BEYOND_ASCII = /[^\0-\x7f]+/g;

/** Those that editors save in, where they do not save UTF-8. */
const CODE_PAGES = [
  'Windows-1250',
  'Windows-1251',
  'Windows-1253',
  'Windows-1254',
  'Windows-1255',
  'Windows-1256',
  'Windows-1257',
  'Windows-874',
  'EUC-KR',
  'GBK',
  'Big5',
  'Shift_JIS',
  'EUC-JP',
  'ISO-8859-2',
  'KOI8-R',
  'IBM866',
  'Macintosh',
];

/** A file that is not Unicode is read as Windows-1252, so `숫자` saved in EUC-KR prints as `¼ýÀÚ`. */
export function encodingReason({ finding }: Assessment, { source }: Evidence): Reason | undefined {
  if (!source || !isInText(finding)) return undefined;
  const printed = finding.got.text.slice(0, 2000).match(BEYOND_ASCII) ?? [];
  const garbled = printed.find((text) => !finding.want.text.includes(text));
  const expected = finding.want.text.slice(0, 2000).match(BEYOND_ASCII);
  if (!garbled || !expected) return undefined;
  for (const [file, text] of source.files) {
    const bytes = source.handedIn.get(file);
    if (!bytes || !text.includes(garbled) || encodingOf(bytes) !== 'windows-1252') continue;
    const page = CODE_PAGES.find((name) => {
      const decoded = attempt(() => new TextDecoder(name).decode(bytes)) ?? '';
      return expected.every((each) => decoded.includes(each));
    });
    const says = page
      ? `${file} is saved in the encoding ${page}, which garbles this text. Save it as UTF-8.`
      : `${file} is saved in an encoding other than UTF-8, which may garble this text. Save it as UTF-8.`;
    return { name: 'encoding', says };
  }
  return undefined;
}

/** A file such as `random.py`, where the run shows that it was loaded in place of the standard module. */
export function hiddenModuleReason(
  mistake: Assessment,
  { source, run, rules }: Evidence,
): Reason | undefined {
  const modules = source?.traits.standardModules;
  if (!modules) return undefined;
  const { finding } = mistake;
  const errors = finding.type === 'ending' ? lastWordsOf(run, rules) : '';
  const blamed = Array.from(errors.matchAll(modules.blamed), ([, ...names]) => names.join(''));
  for (const [file, bytes] of source.handedIn) {
    const name = modules.file.exec(file)?.[1];
    if (!name) continue;
    // The program never imports such a file itself, so whatever it does was not meant.
    const hasRun =
      !source.files.has(file) &&
      (errors.includes(file) || (isInText(finding) && isPrintedBy(finding, bytes, source)));
    if (!blamed.includes(name) && !hasRun) continue;
    const says = `Your file ${file} has the same name as the standard module ${name}, and is loaded in its place. Rename the file, unless you mean that.`;
    return { name: 'hidden module', says };
  }
  return undefined;
}

function isPrintedBy({ got }: InText, bytes: Uint8Array, { literals }: Source): boolean {
  const start = /^\D{4,20}/.exec(got.text)?.[0];
  if (!start || literals.some(({ text }) => text.includes(start))) return false;
  return new TextDecoder().decode(bytes).includes(start);
}

/** `3,50` is a number in one locale, and no number or 350 in another. */
export function localeReason(mistake: Assessment, evidence: Evidence): Reason | undefined {
  const { source, rules } = evidence;
  const uses = source?.traits.locale;
  if (!uses) return undefined;
  const locale = rules.locale ?? uses.byDefault;
  const example = attempt(() => (1.5).toLocaleString(locale));
  if (!example) return undefined;
  const decimalMark = example.charAt(1);
  const line =
    (isPrintedOtherwise(mistake, decimalMark) && findInCode(uses.prints, source)) ||
    (isTypedOtherwise(mistake, evidence, decimalMark) && findInCode(uses.reads, source));
  if (!line) return undefined;
  const says = `Here your program runs in the locale ${locale}, where ${nameLine(line)} takes one and a half to be ${example}. If it is right on your own computer, your instructor may need to set "locale" in goldenrun.json.`;
  return { name: 'locale', says };
}

/** The sample has `7,00` where the program prints `7.00`, which is as its locale has it. */
function isPrintedOtherwise({ finding }: Assessment, decimalMark: string): boolean {
  if (finding.type !== 'text') return false;
  const expected = markedNumbersIn(finding.want.text);
  const withoutMarks = (number: string): string => number.replace(/\D/g, ' ');
  return markedNumbersIn(finding.got.text).some(
    (number) =>
      !expected.includes(number) &&
      expected.map(withoutMarks).includes(withoutMarks(number)) &&
      fitsLocale(number, decimalMark),
  );
}

/** It crashes on such a number, or goes wrong after one. */
function isTypedOtherwise(mistake: Assessment, { run }: Evidence, decimalMark: string): boolean {
  const { finding } = mistake;
  const isCrash = finding.type === 'ending' && finding.problem === 'crash';
  if (!isCrash && (!isInText(finding) || isCredited(mistake))) return false;
  const typed = isInText(finding) ? run.inputs.slice(0, finding.turn.index) : run.inputs.slice(-1);
  const words = typed.flatMap(({ text }) => text.slice(0, 2000).split(/\s+/));
  return words.some((word) => /^-?\d+[.,]\d+$/.test(word) && !fitsLocale(word, decimalMark));
}

function markedNumbersIn(text: string): string[] {
  return text.slice(0, 2000).match(/\d+(?:[.,'’\u00a0\u202f]\d+)+/g) ?? [];
}

/** Its one mark, or the last of several, is the locale's decimal mark, or else groups three digits. */
function fitsLocale(number: string, decimalMark: string): boolean {
  const [, mark, digits = ''] = /(\D)(\d+)$/.exec(number) ?? [];
  return mark === decimalMark || digits.length === 3;
}
