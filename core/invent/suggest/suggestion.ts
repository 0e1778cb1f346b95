import type { Case } from '../../judge/case';
import type { Part } from '../../check/parts';
import type { Runner } from '../../check/runner';
import type { Departure } from './departures';

/** A case that the suite might gain. */
export interface Suggestion {
  /** Its golden has the file and settings of the one that it was made from. */
  testCase: Case;
  departures: Departure[];
  /** The model's messages, or the reference's kinds of line, that it prints and no golden does. */
  newMessages: string[];
  /** What else it exercises that no golden does. */
  features: string[];
}

/** One program of a suite, and the cases that it might gain. */
export interface Offer {
  part: Part;
  suggestions: Suggestion[];
  /** Absent where they are a reference's. */
  model?: Runner;
}

export interface Inventing {
  runs: number;
  seed: string;
  jobs: number;
  onProgress?: OnProgress;
}

export type OnProgress = (done: number, total: number) => void;
