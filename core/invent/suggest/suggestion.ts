import type { Case } from '../../judge/case';
import type { Part } from '../../check/parts';
import type { Departure } from './departures';

/** A case that the suite might gain. */
export interface Suggestion {
  /** Its golden has the file and settings of the one that it was made from. */
  testCase: Case;
  departures: Departure[];
  /** What it exercises that no golden does. */
  features: string[];
}

/** One program of a suite, and the cases that it might gain. */
export interface Offer {
  part: Part;
  suggestions: Suggestion[];
}

export interface Inventing {
  runs: number;
  seed: string;
  jobs: number;
  onProgress?: OnProgress;
}

export type OnProgress = (done: number, total: number) => void;
