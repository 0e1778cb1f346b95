import type { Golden } from '../judge/golden';
import { someOf } from '../support/words';

/** The words that say what kind of test it is, as opposed to what the program is about. */
const OF_TESTS = String.raw`(tests?|cases?|inputs?|data|edge|extra|large|big|small|q|part|\d|[-_. ])*`;
/** `secret/`, `q1_hidden` and `hidden_edge_cases/`, but not the game `secret-number/`. */
const SECRET_NAME = new RegExp(`^${OF_TESTS}(secret|hidden|private)${OF_TESTS}$`, 'i');

/**
 * The one decision of whether a golden is hidden, which `isVisible` then tells every outlet.
 * `path` leads to it from inside its suite, as in `data/secret/1`.
 */
export function decideVisibility(
  { settings }: Pick<Golden, 'settings'>,
  path: string,
): Pick<Golden, 'settings' | 'hiddenByName'> {
  const names = path.split('/');
  const secret = names.findIndex((name) => SECRET_NAME.test(name));
  if (settings.visibility || secret < 0) return { settings };
  return {
    settings: { ...settings, visibility: 'hidden' },
    hiddenByName: names.slice(0, secret + 1).join('/'),
  };
}

/** Tells an instructor what is hidden although no `visibility` says so. */
export function hiddenByNameNotices(goldens: readonly Golden[]): string[] {
  const names = [...new Set(goldens.flatMap(({ hiddenByName }) => hiddenByName ?? []))];
  if (names.length === 0) return [];
  const subject = names.length > 1 ? 'are hidden by their names' : 'is hidden by its name';
  return [`${someOf(names, 5)} ${subject}. To show such cases, set "visibility" to "visible".`];
}
