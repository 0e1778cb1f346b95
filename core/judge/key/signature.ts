// A signature is the same for one mistake in every case and every program. It names a place in the
// goldens' fixed text and the change there, and leaves out all that varies with the input.
import type { Finding, TextFinding } from '../compare/finding';
import { hasText, promptOf } from '../compare/screen';
import { decimalsOf, valueOf, withoutNumbers } from '../compare/tokens';
import { isResult, type Reading } from './answer-key';
import type { Verdict } from './assessment';
import type { Facts } from './facts';
import { changesList } from './lists';
import { isDenied, mayBeSecondAnswer } from './messages';
import { formatsOf, losesDigits, straysIn } from './signs';
import { isContent, isNumber, isWord, isYesOrNo, without, type Term } from './terms';

export const LONGEST_SIGNATURE = 300;
/** How many lines after an added one are searched for its place. */
const MOST_FOLLOWING = 10;

export function signatureInText(facts: Facts, verdict: Verdict): string {
  const { written } = facts.finding;
  const signature =
    verdict === 'wrong' ? placeOfWrongAnswer(facts) : changeAndPlace(facts, verdict);
  return (written ? `${written} ` : '') + signature.trim();
}

/** Each case has another wrong answer, so only its place tells. */
function placeOfWrongAnswer(facts: Facts): string {
  if (facts.change === 'extra') return `answer added ${placeOfAddition(facts)}`;
  const place = placeOf(facts.want);
  const change = facts.change === 'number' || facts.change === 'missing' ? facts.change : 'text';
  return `answer ${place && `${change} ${place}`}`;
}

function changeAndPlace(facts: Facts, verdict: Verdict): string {
  const { finding, change } = facts;
  if (change === 'extra') return signatureOfAddition(facts);
  if (change === 'blank')
    return `blank ${finding.type === 'lines' && finding.wanted.length} ${placeOfAddition(facts)}`;
  const place = placeOf(facts.want);
  if (change === 'number-format') return `${change} ${place}: ${formatChange(facts)}`;
  const words = /spelling|words|block/.test(change) && wordChange(facts, verdict !== 'wording');
  if (words) return `words ${place}: ${words}`;
  return finding.type === 'text' ? `${change} ${place}: ${slipIn(finding)}` : `${change} ${place}`;
}

/** Added lines are one mistake for each place, whatever they say. Only what may be an answer stands apart. */
export function signatureOfAddition(facts: Facts): string {
  const place = placeOfAddition(facts);
  if (facts.isPrompt) return `added prompt ${place}`;
  if (facts.isOpening) return `added opening ${place}`;
  if (mayBeSecondAnswer(facts)) return `added answer ${place}`;
  if (facts.printed.some(isWord)) return `added words ${place}`;
  const isRule =
    facts.printed.every(({ type }) => type === 'symbol') &&
    facts.printed.some(({ text }) => text.length > 2);
  return `added ${isRule ? 'rule' : 'values'} ${place}`;
}

/** The fixed text of some lines, each once. */
function placeOf(lines: readonly Reading[]): string {
  const frames = lines.map(({ frame, isDrawn }) => (isDrawn ? '' : keysOf(frame)));
  return [...new Set(frames)].filter(Boolean).join(' / ').slice(0, LONGEST_SIGNATURE);
}

/** What is added goes with the next line that does not come and go with the input. */
function placeOfAddition({ finding: { want, turn }, key }: Facts): string {
  const start = turn.want.findIndex(({ offset }) => offset >= want.offset + want.column);
  const following = start < 0 ? [] : turn.want.slice(start, start + MOST_FOLLOWING).filter(hasText);
  if (following.length === 0) return `at the ${turn.want.at(-1)?.end}`;
  const prompt = promptOf(turn.want);
  const next = following.find((line) => line === prompt || key.read(line.text).status !== 'chosen');
  return `before ${(next && placeOf([key.read(next.text)])) || 'the answer'}`;
}

/** Such as `the sum as total`. Whether `total` is right does not hang on a `the`, so a doubt leaves those out. */
function wordChange(facts: Facts, isInDoubt: boolean): string {
  const { want, lost, gained, key, isPrompt, isOpening } = facts;
  const counts = (term: Term): boolean =>
    !isNumber(term) && !(isInDoubt && term.isFiller) && (isPrompt || !isYesOrNo(term));
  const varying = new Set(
    without(
      lost,
      want.flatMap(({ frame }) => frame),
    ),
  );
  const dropped = lost.filter((term) => counts(term) && !varying.has(term));
  const added = gained.filter(
    (term) => counts(term) && (isOpening || !key.suite.isTyped(term, key.typed)),
  );
  const choices = facts.absent.filter(
    (term) => term.role === 'choice' && counts(term) && varying.has(term),
  );
  const swap = dropped.length + added.length > 0 && `${keysOf(dropped)} as ${keysOf(added)}`;
  const marks = isInDoubt ? doubtsIn(facts) : [];
  return [swap && swap.slice(0, LONGEST_SIGNATURE), lostChoices(choices, facts), ...marks]
    .filter(Boolean)
    .join(', ');
}

/** `Up` for `Too low` and `Up` for `Too high` are two mistakes, but saying nothing for either is one. */
function lostChoices(choices: readonly Term[], { gained, partners }: Facts): string {
  if (choices.length === 0) return '';
  const saysSome =
    gained.some(isContent) || [...partners.keys()].some(({ role }) => role === 'choice');
  return `without ${saysSome ? keysOf(choices) : 'the answer'}`;
}

/** What an instructor would decide otherwise, though the words are the same. */
function doubtsIn(facts: Facts): (string | false)[] {
  const isRounded = formatsOf(facts).some(([want, got]) => valueOf(want) !== valueOf(got));
  return [
    facts.gained.some(isYesOrNo) && 'yes or no',
    isDenied(facts) && 'denied',
    straysIn(facts).length > 0 && 'a stray number',
    changesList(facts) && 'another list',
    (isRounded || losesDigits(facts)) && formatChange(facts),
  ];
}

/** `1.3` and `1.3333` for `1.33` are opposite mistakes, and `1.5` for `1.50` is neither. */
function formatChange(facts: Facts): string {
  const changes = formatsOf(facts).map(([want, got]) => {
    const gain = Math.sign(decimalsOf(got) - decimalsOf(want));
    const padding = Number(/^-?0\d/.test(got)) - Number(/^-?0\d/.test(want));
    if (padding !== 0) return padding > 0 ? 'padded' : 'not padded';
    if (gain === 0 || want.includes(',') !== got.includes(',')) return 'other marks';
    return `${gain > 0 ? 'more' : 'fewer'} ${valueOf(want) === valueOf(got) ? 'zeros' : 'digits'}`;
  });
  const ofValue = changes.filter((change) => !change.endsWith('zeros'));
  return [...new Set(ofValue.length > 0 ? ofValue : changes)].sort().join(' and ');
}

/** Padding is wider in one row than in the next, and each message has other letters, so only marks are quoted. */
function slipIn({ change, want, got, parts: [part] }: TextFinding): string {
  const [wanted, printed] = [want.text.slice(...part.want), got.text.slice(...part.got)];
  if (change === 'trailing-space') return printed.length > wanted.length ? 'more' : 'less';
  if (change !== 'spelling' && change !== 'words') return '';
  const marksOf = (text: string): string =>
    withoutNumbers(text.slice(0, LONGEST_SIGNATURE))
      .replace(/[\p{L}#]+/gu, '')
      .replace(/ +/g, ' ');
  return `${marksOf(wanted)} as ${marksOf(printed)}`;
}

function keysOf(terms: readonly Term[]): string {
  return terms.map(({ key }) => key).join(' ');
}

/** The words of added lines, without the answers: `DEBUG A` beside `Letter: A` gives `debug`. */
export function addedText({ printed, turn, key }: Facts): string {
  const answers = new Set(
    turn().flatMap(({ terms }) =>
      terms.filter(({ role }) => role !== 'wording').map((term) => term.key),
    ),
  );
  const own = printed.filter(
    (term) => isWord(term) && !answers.has(term.key) && !key.suite.isTyped(term, key.typed),
  );
  const words = [...new Set(own.map((term) => term.key))].join(' ');
  return words || (printed.every(({ type }) => type === 'symbol') ? '(symbols)' : '(values)');
}

/** What a wrong answer lacks and has instead. Another label beside it changes nothing here. */
export function givenIn(facts: Facts): string {
  const { want, got, absent, gained, lost, key } = facts;
  const isKnown = (term: Term): boolean =>
    isNumber(term) ||
    key.typed.has(term) ||
    (isContent(term) && key.suite.goldensWith(term) > 0 && !key.suite.isInAll(term));
  const values = gained.filter(isKnown);
  const isLayout = want.some(({ isDrawn }) => isDrawn) || lost.length + gained.length === 0;
  const instead = isLayout
    ? got.join('\n')
    : keysOf(values.length > 0 ? values : gained.filter(({ isFiller }) => !isFiller));
  const results = absent.filter(isResult);
  const lacks = keysOf(results.length > 0 ? results : absent) || placeOf(want);
  return [lacks, instead].map((text) => text.slice(0, LONGEST_SIGNATURE)).join(' as ');
}

export function signatureOf(finding: Finding): string {
  if (finding.type === 'file') return `${finding.written} ${finding.problem}`;
  if (finding.type === 'golden') return 'golden';
  return 'problem' in finding ? `${finding.type} ${finding.problem}` : finding.change;
}
