// The rules that decide credit. docs/credit.md gives each in the same order, under the same name.
import { hasText } from '../compare/screen';
import type { Verdict } from './assessment';
import type { Facts } from './facts';
import type { Habits } from './habits';
import { changesList } from './lists';
import * as messages from './messages';
import { keepsMeaning } from './rewording';
import * as signs from './signs';

export interface Rule {
  name: string;
  verdict: Verdict;
  /** The changes that it is about. Without it, any. */
  on?: readonly Facts['change'][];
  /** It is in doubt only for what stands beside the answer. */
  keepsAnswer?: boolean;
  when?(facts: Facts, habits: Habits): boolean;
}

export const LINE_ENDS = [
  'line-ending',
  'trailing-space',
  'prompt-newline',
  'final-newline',
] as const;
const SLIPS = [
  'lookalike-character',
  'spacing',
  'letter-case',
  'colour',
  'broken',
  'blank',
] as const;
const REWORDED = ['spelling', 'words', 'block'] as const;

const hasData = ({ absent }: Facts): boolean => absent.some(({ role }) => role !== 'choice');

/** The first that fits decides. */
export const RULES: readonly Rule[] = [
  { name: 'line end', verdict: 'wording', on: LINE_ENDS },
  { name: 'drawing', verdict: 'wrong', when: signs.isInDrawing },
  {
    name: 'layout of data',
    verdict: 'probably wrong',
    on: [...SLIPS, ...REWORDED],
    when: signs.movesData,
  },
  { name: 'lost digits', verdict: 'probably wrong', when: signs.losesDigits },
  {
    name: 'slip',
    verdict: 'wording',
    on: [...SLIPS, 'spelling', 'words', 'number-format'],
    when: (facts) =>
      (facts.isPrompt || !hasData(facts)) &&
      (SLIPS.some((slip) => slip === facts.change) || signs.hasSameTerms(facts)),
  },
  {
    name: 'another question',
    verdict: 'probably wrong',
    when: (facts) => facts.isPrompt && (facts.change === 'number' || messages.isRival(facts)),
  },
  {
    name: 'prompt',
    verdict: 'wording',
    on: ['spelling', 'words', 'missing', 'extra', 'reordered'],
    when: ({ isPrompt, isOpening, want, absent }) =>
      isPrompt
        ? !absent.some(({ role }) => role === 'value')
        : isOpening && absent.length === 0 && want.every(({ status }) => status === 'fixed'),
  },
  {
    name: 'rival',
    verdict: 'wrong',
    when: (facts) =>
      facts.change === 'extra' ? messages.addsRival(facts) : messages.isRival(facts),
  },
  {
    name: 'order of messages',
    verdict: 'probably wrong',
    on: ['reordered'],
    when: (facts) =>
      signs.keepsLabels(facts) && facts.want.some(({ status }) => status !== 'fixed'),
  },
  {
    name: 'order of results',
    verdict: 'probably wording',
    on: ['reordered'],
    when: signs.keepsLabels,
  },
  {
    name: 'lost answer',
    verdict: 'wrong',
    when: (facts) => !facts.isPrompt && signs.losesAnswer(facts),
  },
  {
    name: 'lost message',
    verdict: 'wrong',
    on: ['missing'],
    when: ({ want, finding }) =>
      want.some(
        ({ status }) =>
          status === 'chosen' || (status === 'unproven' && !finding.turn.got.some(hasText)),
      ),
  },
  { name: 'typo', verdict: 'wording', on: ['spelling', 'words'], when: signs.isSureTypo },
  {
    name: 'added meaning',
    verdict: 'probably wrong',
    on: [...REWORDED, 'number'],
    when: (facts, habits) =>
      facts.change === 'number' ||
      signs.addsStray(facts) ||
      changesList(facts) ||
      (messages.isDenied(facts) && !habits.isOwnMessage(facts)),
  },
  {
    name: 'words around the answer',
    verdict: 'wording',
    on: ['spelling', 'words', 'extra', 'missing'],
    when: (facts, habits) =>
      facts.change === 'extra' ? habits.isConstant(facts) : keepsMeaning(facts),
  },
  {
    name: 'lost choice',
    verdict: 'probably wrong',
    on: REWORDED,
    when: (facts, habits) => messages.losesChoice(facts) && !habits.isOwnMessage(facts),
  },
  {
    name: 'lost label',
    keepsAnswer: true,
    verdict: 'probably wrong',
    on: REWORDED,
    when: signs.losesLabel,
  },
  {
    name: 'words that may be the answer',
    verdict: 'probably wrong',
    on: [...REWORDED, 'missing'],
    when: (facts, habits) =>
      (signs.mayBeAnswer(facts) && !habits.isOwnMessage(facts)) ||
      (facts.change === 'missing' && facts.absent.length > 0),
  },
  {
    name: 'occasional line',
    keepsAnswer: true,
    verdict: 'probably wrong',
    on: ['extra'],
    when: (facts, habits) => !habits.isRoutine(facts) && !signs.isRetry(facts),
  },
];

export const OTHER_WORDS: Rule = {
  name: 'other words',
  verdict: 'probably wording',
  keepsAnswer: true,
};

export function ruleFor(facts: Facts, habits: Habits): Rule {
  const fits = ({ on, when }: Rule): boolean =>
    (on?.includes(facts.change) ?? true) && (when?.(facts, habits) ?? true);
  return RULES.find(fits) ?? OTHER_WORDS;
}
