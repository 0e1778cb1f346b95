import { textsMatch } from '../compare/match-text';
import { ANY } from '../transcript/transcript';
import type { Reference } from './branch';

/** The reference, with `{any}` wherever its golden has that in place of what it `printed`. */
export function referenceWithAny(reference: Reference, golden: string, printed: string): Reference {
  if (!golden.includes(ANY)) return reference;
  const own = printed.split('\n');
  const patterns = golden
    .split('\n')
    .flatMap((pattern, at) => (pattern.includes(ANY) ? { pattern, line: own[at] } : []));
  const freed = (text: string): string =>
    patterns.find(
      // A bare {any} would fit every line, so it stands only for the one that it replaced.
      ({ pattern, line }) =>
        text !== '' && (pattern === ANY ? text === line : textsMatch(pattern, text, {})),
    )?.pattern ?? text;
  return (host) =>
    reference({ ...host, print: (text) => host.print(text.split('\n').map(freed).join('\n')) });
}
