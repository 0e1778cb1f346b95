import type { Typist } from '../../judge/run';
import type { Activity } from '../process/running';

/** Milliseconds of silence after which a line is typed, by what is known. */
const QUIET = {
  /** Another thread or process may be about to print the prompt. */
  forOtherThreads: 300,
  /** No prompt separates two lines; typed together, one Scanner would swallow both. */
  betweenLines: 30,
  /** Waiting cannot be seen, and the output gives no cue. */
  offScript: 200,
  /** The prompt is still owed: the program may just be slow to start. */
  forPrompt: 2500,
  /** The prompt is there, but the program looks busy: it may poll its input. */
  forPolling: 1000,
};

interface Moment {
  activity: Activity;
  progress: () => ReturnType<Typist['progress']>;
  /** Milliseconds since the last output or input. */
  quiet: number;
  hasPrinted: boolean;
  /** A prompt was waited for in vain before, so the next is not. */
  missedBefore: boolean;
  /** The case's own, in milliseconds: how long a prompt is waited for where it may yet come. */
  timeout: number;
  /** No golden says which prompt is due, and a guess will be made sure of before it is acted on. */
  makesGolden: boolean;
}

/** A line is typed because the program was `seen` to wait, or on a `guess`. */
type Basis = 'seen' | 'guess';

/** Undefined while no line is due. */
export function whenToType(moment: Moment): Basis | undefined {
  const { activity, progress, quiet, hasPrinted, missedBefore, timeout, makesGolden } = moment;
  if (makesGolden && activity === 'reading')
    return hasPrinted && progress() === 'complete' ? 'seen' : 'guess';
  // The end of input may cancel a timer, so that a rehearsal would not wait for it.
  if (makesGolden && activity === 'listening' && !missedBefore)
    return quiet >= timeout ? 'guess' : undefined;
  return whenToTypeInCheck(moment);
}

function whenToTypeInCheck(moment: Moment): Basis | undefined {
  const { activity, progress, quiet, hasPrinted, missedBefore, timeout } = moment;
  const isOwed = (): boolean => !missedBefore && progress() === 'partial';
  switch (activity) {
    case 'waiting':
      return 'seen';
    case 'reading':
      return quiet >= QUIET.forOtherThreads || !isOwed() ? 'seen' : undefined;
    case 'busy':
      return quiet >= QUIET.forPolling && progress() === 'complete' ? 'guess' : undefined;
    case 'silent':
      return quiet >= (isOwed() ? timeout : QUIET.forPolling) ? 'guess' : undefined;
    case 'listening':
    case 'unclear': {
      const prompted = progress() === 'complete' && (hasPrinted || quiet >= QUIET.betweenLines);
      const forPrompt = activity === 'listening' ? timeout : QUIET.forPrompt;
      return prompted || quiet >= (isOwed() ? forPrompt : QUIET.offScript) ? 'guess' : undefined;
    }
  }
}
