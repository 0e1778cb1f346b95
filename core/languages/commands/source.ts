import { sourceOf } from '../../judge/source';
import { LANGUAGES } from '../languages';
import { LIKE_C } from '../syntax';

/** A command shows us no source, and may end with the trace of any language. */
export const COMMAND_SOURCE = sourceOf(new Map(), {
  key: '',
  syntax: LIKE_C,
  naming: { definitions: [], variables: [], imports: [] },
  traces: LANGUAGES.flatMap(({ traits }) => traits.traces),
  unseeded: {},
  breakAdvice: [],
  slips: [],
});
