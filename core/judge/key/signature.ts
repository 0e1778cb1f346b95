// A signature is the same for one mistake in every case and every program, so it holds no answer and no source.
import type { Finding } from '../compare/finding';
import { withoutNumbers } from '../compare/tokens';
import type { Facts } from './facts';
import type { Verdict } from './rules';
import { isNumber, isWord, type Term } from './terms';

const LONGEST = 300;
const BARE = '(values)';

export function signatureInText(facts: Facts, verdict: Verdict): string {
  const { written } = facts.finding;
  return (written ? `${written} ` : '') + wordsAndPlace(facts, verdict).slice(0, LONGEST);
}

function wordsAndPlace(facts: Facts, verdict: Verdict): string {
  const { finding, change, lost, gained } = facts;
  if (change === 'extra') {
    const text = extraText(facts);
    return `extra ${text === BARE ? `${text} ${labelAfter(facts)}` : text}`;
  }
  const label = wordingAt(facts);
  // Each case has another wrong answer, so only its place tells.
  if (verdict === 'wrong' && (!label || change !== 'missing'))
    return `answer ${label && `${change === 'number' ? change : 'text'} ${label}`}`;
  if (change === 'blank')
    return `blank ${finding.type === 'lines' && finding.wanted.length} ${labelAfter(facts)}`;
  const swap = [lost, gained].map((terms) => wordingOf(terms, facts));
  if (/spelling|words|block/.test(change) && swap.some(Boolean))
    // Two prompts with the same stray word are two strings to mend.
    return `words ${swap.join(' as ')}${facts.isPrompt ? ` in ${label}` : ''}`;
  if (finding.type !== 'text') return `${change} ${label}`;
  const [{ want, got }] = finding.parts;
  const texts = [finding.want.text.slice(...want), finding.got.text.slice(...got)];
  // Padding is wider in one row than in the next, and each message has other letters.
  const marks = change === 'spelling' ? withoutNumbers(texts.join(' as ')) : '';
  return `${change} ${label} ${marks}`;
}

/** The wording of the expected lines, each once. */
function wordingAt({ want }: Facts): string {
  const labels = want.map(({ terms, isDrawn, rivals }) => {
    const words = terms.filter((term) => !isDrawn && !isNumber(term));
    const wording = words.filter(({ role }) => role === 'wording');
    // Beside `is not prime`, all of `is prime` is answer, and yet it is the same place.
    const isShared = (word: Term): boolean =>
      isWord(word) && rivals.some((rival) => rival.terms.some(({ key }) => key === word.key));
    return (wording[0] ? wording : words.filter(isShared)).map(({ key }) => key).join(' ');
  });
  return [...new Set(labels)].filter(Boolean).join(' / ');
}

/** A blank line or a bare value goes with the wording that follows it. */
function labelAfter(facts: Facts): string {
  const { want } = facts.finding;
  return want.text === '' ? want.end : wordingAt({ ...facts, want: [facts.key.read(want.text)] });
}

function wordingOf(terms: readonly Term[], { key, isOpening }: Facts): string {
  const isTyped = (term: Term): boolean =>
    !isOpening && key.typed.has(term) && key.suite.isTyped(term, key.typed);
  const own = terms.filter((term) => !isNumber(term) && !isTyped(term));
  return own.map((term) => term.key).join(' ');
}

/** The words of extra lines, without the answers: `DEBUG A` beside `Letter: A` gives `debug`. */
export function extraText(facts: Facts): string {
  const answers = facts
    .turn()
    .flatMap(({ terms }) => terms.filter(({ role }) => role !== 'wording'));
  const own = facts.printed.filter(
    (term) => isWord(term) && !answers.some(({ key }) => key === term.key),
  );
  const words = new Set(wordingOf(own, facts).split(' '));
  const symbols = facts.printed.some((term) => term.type !== 'symbol') ? BARE : 'symbols';
  return [...words].join(' ') || symbols;
}

export function signatureOf(finding: Finding): string {
  if (finding.type === 'file') return `${finding.written} ${finding.problem}`;
  if (finding.type === 'golden') return 'golden';
  return 'problem' in finding ? `${finding.type} ${finding.problem}` : finding.change;
}
