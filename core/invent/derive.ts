// An invented case is made from another, whose way of running and judging it keeps.
import { prepareCase, type Case } from '../judge/case';
import type { Golden } from '../judge/golden';
import { peersOf } from '../judge/peers';
import type { Exchange } from '../judge/transcript/transcript';
import { lazy } from '../support/lazy';
import { answersLike } from './answers';

/** Puts a new dialogue in a case's golden. Undefined if it needs answers, and none can be told. */
export type Derive = (dialogue: Exchange) => Golden | undefined;

let derivedSoFar = 0;

/** The new golden keeps nothing that came from its parent's text, and is never taken for the parent. */
export function deriverFor({ golden: parent, settings, peers }: Case): Derive {
  const isByAnswers = settings.match === 'answers';
  const answersIn = isByAnswers && !parent.inputFile ? answersLike(peers().known) : undefined;
  return ({ output, inputs }) => {
    const answers = answersIn?.({ output, inputs });
    if (answers?.length === 0) return undefined;
    return {
      ...parent,
      id: `${parent.id}#${++derivedSoFar}`,
      // A forbidden name is no matter of behaviour, and costs only the golden that forbids it.
      meta: { ...parent.meta, answers, forbid: undefined },
      output,
      inputs,
      answers,
      asSaved: undefined,
      rivals: undefined,
      anyLastNewline: parent.inputFile !== undefined && /[^\n]/.test(output.slice(-1)),
    };
  };
}

/** The case that a derived golden would be, once it stood beside its parent in the suite. */
export function inventedCase(parent: Case, golden: Golden): Case {
  const { end, exit } = golden.settings;
  return prepareCase({
    ...parent,
    golden,
    settings: { ...parent.settings, end, exit, forbid: undefined },
    peers: lazy(() => peersOf(parent.peers().all, [...parent.peers().known, golden])),
  });
}
