// Differences that only follow from an earlier one.
import type { LinesFinding, Turn } from '../compare/finding';
import { hasText, type ScreenLine } from '../compare/screen';
import { similarity } from '../compare/similarity';
import { isCredited, type Assessment } from './assessment';

/** Of a long dialogue, this many questions that differ are compared with each other. */
const MOST_QUESTIONS = 30;
/** A question is another's if it is at least this much like it, and by this margin more than like its own. */
const LIKENESS = { least: 0.4, margin: 0.1 };

/** Once a dialogue has gone another way, what differs after that is no mistake of its own. */
export function dropFollowOnMistakes(own: Assessment[], hasDraws: boolean): Assessment[] {
  const readsOtherwise = own.some(isAboutReads);
  const inText = own.filter(({ facts }) => facts && (readsOtherwise || hasDraws));
  // A reworded label in doubt, such as `Game 1` for `Duel 1`, turns no dialogue.
  const turns = (each: Assessment): boolean =>
    each.rule === 'another question' || (each.finding.type === 'lines' && !isCredited(each));
  const turning = inText.find(
    (each) => each.verdict === 'wrong' || (readsOtherwise && turns(each)),
  );
  if (!turning?.facts) return own;
  const { turn } = turning.facts.finding;
  // Under draws, what was typed next may not answer what the program asked, and crash it.
  const wasMisled = hasDraws && turn.got.at(-1)?.end === 'input';
  const followsOn = (each: Assessment): boolean =>
    wasMisled || isAboutReads(each) || each.finding.type === 'habit';
  return own.filter((each) => {
    if (!each.facts) return turning.verdict !== 'wrong' || !followsOn(each);
    return (
      each.facts.finding.turn.index <= turn.index || (!readsOtherwise && each.verdict === 'wording')
    );
  });
}

function isAboutReads({ finding }: Assessment): boolean {
  return finding.type === 'ending' && /^(unread|wants-more)-input$/.test(finding.problem);
}

interface Question {
  turn: Turn;
  want: ScreenLine;
  got: ScreenLine;
}

/**
 * A program that asks for the people before the tip gets each the other's number, and its sum is not
 * to blame. Where the answer is right all the same, as for a width and a height, this says nothing.
 */
export function nameSwappedQuestions(own: Assessment[]): Assessment[] {
  const turnOf = ({ facts }: Assessment): number => facts?.finding.turn.index ?? Infinity;
  const harm = own.find(({ verdict }) => verdict === 'wrong' || verdict === 'run');
  const swapped = harm ? swappedAmong(questionsIn(own)) : [];
  const [first, second] = swapped;
  if (!harm || !first || !second || turnOf(harm) <= first.turn.index) return own;
  const finding: LinesFinding = {
    type: 'lines',
    change: 'swapped-questions',
    turn: first.turn,
    want: { ...first.want, column: 0 },
    got: { ...first.got, column: 0 },
    wanted: swapped.map(({ want }) => want),
    printed: swapped.map(({ got }) => got),
  };
  return [
    ...own.filter((each) => turnOf(each) < first.turn.index),
    { finding, verdict: 'run', signature: finding.change },
    ...own.filter((each) => each.finding.type === 'ending'),
  ];
}

function questionsIn(own: readonly Assessment[]): Question[] {
  const turns = new Set(own.flatMap(({ facts }) => facts?.finding.turn ?? []));
  const askedIn = (lines: ScreenLine[]): ScreenLine | undefined =>
    lines.at(-1)?.end === 'input' ? lines.findLast(hasText) : undefined;
  return [...turns].slice(0, MOST_QUESTIONS).flatMap((turn) => {
    const [want, got] = [askedIn(turn.want), askedIn(turn.got)];
    return want && got ? { turn, want, got } : [];
  });
}

/** Those that are asked in another's place, and in whose own place another is asked. */
function swappedAmong(questions: readonly Question[]): Question[] {
  const asks = ({ got, want }: Question, other: Question): boolean => {
    const likeness = similarity(got.text, other.want.text);
    return likeness >= Math.max(LIKENESS.least, similarity(got.text, want.text) + LIKENESS.margin);
  };
  return questions.filter(
    (each) =>
      questions.some((other) => asks(each, other)) && questions.some((other) => asks(other, each)),
  );
}
