import { withAnswers } from '../../judge/key/stated';
import type { Case } from '../../judge/case';
import { peersOf } from '../../judge/peers';
import type { Golden } from '../../judge/golden';
import type { Exchange } from '../../judge/transcript/transcript';
import { answersLike } from './answers';

/** Puts a new dialogue in a case's golden. Undefined if it needs answers, and none can be told. */
export type Derive = (dialogue: Exchange) => Golden | undefined;

/** Of the parent, a new golden keeps how it is run and judged, and nothing that came from its text. */
export function deriverFor({ golden: parent, settings, peers }: Case): Derive {
  const isByAnswers = settings.match === 'answers';
  const answersIn = isByAnswers && !parent.inputFile ? answersLike(peers().known) : undefined;
  return ({ output, inputs }) => {
    const answers = answersIn?.({ output, inputs });
    if (answers?.length === 0) return undefined;
    const golden = {
      ...parent,
      ...{ output, inputs, answers, meta: { ...parent.meta, answers } },
      ...{ asSaved: undefined, rivals: undefined },
      anyLastNewline: parent.inputFile !== undefined && /[^\n]/.test(output.slice(-1)),
    };
    return withAnswers(golden, () => peersOf(peers().all, [...peers().known, golden]));
  };
}
