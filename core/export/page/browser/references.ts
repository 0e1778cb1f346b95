import { programIn } from '../../../languages/javascript/checked-reference';
import * as runtime from '../../../runtime';
import { lazy } from '../../../support/lazy';

/** The page's own script of that name sets this. */
declare const GOLDENRUN_REFERENCES: {
  name: string;
  load(require: () => typeof runtime): Promise<object>;
}[];

export const loadReferences = lazy(() =>
  Promise.all(
    GOLDENRUN_REFERENCES.map(async ({ name, load }) => programIn(await load(() => runtime), name)),
  ),
);
