import { INVISIBLE } from '../../support/visible';

/** JSON that any parser takes and that is safe to print: no lone surrogate, no raw control character. */
export function json(value: unknown): string {
  const wellFormed = (_key: string, item: unknown): unknown =>
    typeof item === 'string' ? item.replace(/\p{Cs}/gu, '\uFFFD') : item;
  const escape = (found: string): string =>
    found === '\n'
      ? found
      : found.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `${JSON.stringify(value, wellFormed, 2).replace(INVISIBLE, escape)}\n`;
}
