// Works out the draws behind a pasted run, quickly enough that the page does not hang.
import type { Branch, Reference } from '../../../judge/draws/branch';
import { searchDraws } from '../../../judge/draws/search';
import { Tracker, type Tracked } from '../../../judge/draws/tracker';
import type { Run } from '../../../judge/run';
import type { Tolerances } from '../../../judge/transcript/settings';
import { attempt } from '../../../support/attempt';

/** A search that forgives these is far quicker than following a program's mistakes. */
const SLIPS = { ignoreCase: true, ignoreAllSpace: true, ignoreBlankLines: true };
/** After a mistake no search succeeds, and there is one for each turn. */
const SEARCH_BOUND = { atFirst: 10_000_000, afterFailure: 100_000 };
/** How often the reference may be started to follow the mistakes of one paste. */
const MOST_STARTS = 5000;
const TOO_MANY_WAYS = new Error('The draws could have gone too many ways.');

type SoFar = Pick<Run, 'output' | 'inputs'>;

export class DrawFinder {
  private readonly tracker: Tracker;
  private readonly tolerances: Tolerances;
  private from: Branch | undefined;
  private bound = SEARCH_BOUND.atFirst;

  constructor(
    readonly reference: Reference,
    rules: Tolerances,
  ) {
    let starts = 0;
    const counted: Reference = (host) => {
      if (++starts > MOST_STARTS) throw TOO_MANY_WAYS;
      return reference(host);
    };
    this.tolerances = { ...rules, ignoreTrailingSpace: true };
    this.tracker = new Tracker(counted, this.tolerances);
  }

  /** Each call gives more of the same dialogue. There is no answer if it has a mistake and too many draws. */
  follow(soFar: SoFar): Tracked | undefined {
    const branch = this.search(soFar, { ...this.tolerances, ...SLIPS }, this.from);
    if (branch) this.from = branch;
    else this.bound = SEARCH_BOUND.afterFailure;
    try {
      return branch ? { branch } : this.tracker.follow(soFar);
    } catch (error) {
      if (error !== TOO_MANY_WAYS) throw error;
      return undefined;
    }
  }

  /** The same for all of it. Two draws may differ only in their spaces, so an exact fit comes first. */
  finish({ output, inputs }: SoFar): Tracked | undefined {
    const soFar = { output: output.replace(/\n$/, ''), inputs };
    const branch = this.search(soFar, this.tolerances);
    return branch ? { branch } : this.follow(soFar);
  }

  private search(soFar: SoFar, tolerances: Tolerances, from?: Branch): Branch | undefined {
    const { reference, bound } = this;
    return attempt(() => searchDraws({ reference, soFar, tolerances, isOver: false, from, bound }));
  }
}
