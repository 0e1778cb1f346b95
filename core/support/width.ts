import type StringWidth from 'string-width';

/** How many columns of a terminal a text takes. */
export function widthOf(text: string): number {
  if (/^[ -~·…]*$/.test(text)) return text.length;
  // Its tables take longer to load than most checks take to run.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { default: stringWidth } = require('string-width') as { default: typeof StringWidth };
  return stringWidth(text);
}
