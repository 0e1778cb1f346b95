import type { ScreenLine } from '../compare/screen';
import type { TypedLine } from '../run';
import { withoutNewline } from '../transcript/transcript';
import type { Branch, Reference } from './branch';

/** Thrown through the reference to leave it. Made once, since a stack trace is slow. */
export const LEAVE = new Error('No more is needed of this branch.');

interface Watcher {
  /** The last line ends in `end`, whether the reference then waits or is done. */
  onLine(text: string, end: ScreenLine['end']): void;
  /** Before a draw or an open choice, with the line so far and the number of steps taken. */
  beforeStep(line: string, used: number): void;
}

/** Types `inputs` to the reference along a branch, and says how that stops. */
export function playAlong(
  reference: Reference,
  branch: Branch,
  inputs: readonly TypedLine[],
  { onLine, beforeStep }: Watcher,
): 'done' | 'waits' | 'left' {
  let line = '';
  function endLine(end: ScreenLine['end']): void {
    onLine(line, end);
    line = '';
  }
  function print(text: string): void {
    text.split('\n').forEach((piece, index) => {
      if (index > 0) endLine('newline');
      line += piece;
    });
  }
  try {
    const invocation = branch.follow(reference, print, (used) => beforeStep(line, used));
    let step = invocation.next();
    for (const input of inputs) {
      if (step.done) break;
      if (input.seen) endLine('input');
      step = invocation.next(withoutNewline(input.text));
    }
    endLine('end');
    return step.done ? 'done' : 'waits';
  } catch (error) {
    if (error !== LEAVE) throw error;
    return 'left';
  }
}
