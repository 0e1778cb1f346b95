import type { Clues } from './clues';
import { numbersIn } from './lines';

/** The model's source, and what it did with an input. */
interface HandlingSigns extends Clues {
  typed: string;
  output: string;
}

/** Whether the model shows that it was written for an unusual input, so that the handout may allow it. */
export type Sign = (evidence: HandlingSigns) => boolean;

export const handlesZero: Sign = ({ code }) => /if[ (]+\w+ *(===?|[<>]=?) *0(?![.\d])/.test(code);

export const handlesNegative: Sign = (evidence) =>
  /if[ (]+\w+ *(<=?|>=) *0(?![.\d])/.test(evidence.code) || picked(evidence).some((n) => n < 0);

export const namesNumber: Sign = ({ typed, constants }) =>
  constants.some((each) => Math.abs(Math.max(...numbersIn(typed)) - each) <= 1);

export const picksNumber: Sign = (evidence) => picked(evidence).length > 0;

export const keepsSpace: Sign = ({ typed, output }) =>
  typed.split('\n').some((line) => line.includes(' ') && output.includes(line));

/** A model that prints one of several numbers, such as the largest, takes them as they come. */
function picked({ typed, output }: HandlingSigns): number[] {
  const numbers = numbersIn(typed);
  return numbers.length > 1 ? numbersIn(output).filter((value) => numbers.includes(value)) : [];
}
