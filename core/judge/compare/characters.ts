import { strayByte } from '../../support/visible';

/** A character's name, and the plain text that it passes for. */
const KNOWN: Record<string, [name: string, plain?: string]> = {
  ' ': ['a space'],
  '\t': ['a tab'],
  '\r': ['a carriage return'],
  '\0': ['a null character'],
  '\x1b': ['an escape character'],
  "'": ['a straight apostrophe'],
  '"': ['a straight double quote'],
  '-': ['a plain hyphen'],
  '`': ['a backtick', "'"],
  '\u00a0': ['a no-break space', ' '],
  '\u00ad': ['a soft hyphen', ''],
  '\u00b4': ['an acute accent', "'"],
  '\u00d7': ['a multiplication sign', 'x'],
  '\u200b': ['a zero-width space', ''],
  '\u2010': ['a typographic hyphen', '-'],
  '\u2011': ['a no-break hyphen', '-'],
  '\u2012': ['a figure dash', '-'],
  '\u2013': ['an en dash', '-'],
  '\u2014': ['an em dash', '-'],
  '\u2018': ['a curly opening quote', "'"],
  '\u2019': ['a curly apostrophe', "'"],
  '\u201c': ['a curly opening double quote', '"'],
  '\u201d': ['a curly closing double quote', '"'],
  '\u2026': ['an ellipsis character', '...'],
  '\u2032': ['a prime', "'"],
  '\u2212': ['a minus sign', '-'],
  '\ufeff': ['a byte order mark', ''],
};

/** Cyrillic and Greek letters, each followed by the Latin one that it looks like. */
const TWINS = 'аaеeоoрpсcуyхxіiѕsАAВBЕEКKМMНHОOРPСCТTХXΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧXοo';

/** `text` with each look-alike replaced by what it passes for. */
export function plainLooking(text: string): string {
  return text
    .replace(/[^ -_a-~]/gu, (character) => {
      const twin = TWINS.indexOf(character);
      if (twin >= 0) return TWINS.charAt(twin + 1);
      return KNOWN[character]?.[1] ?? (/\p{Cf}/u.test(character) ? '' : character);
    })
    .normalize('NFKC');
}

/** The character that covers `index`, which may point into a surrogate pair. */
export function characterAt(text: string, index: number): string | undefined {
  const before = text.codePointAt(index - 1) ?? 0;
  const code = before > 0xffff ? before : text.codePointAt(index);
  return code === undefined ? undefined : String.fromCodePoint(code);
}

export function characterName(character: string | undefined): string {
  if (character === undefined) return 'nothing';
  const byte = strayByte(character);
  if (byte !== undefined) return `the byte 0x${byte.toString(16)}`;
  const known = KNOWN[character]?.[0];
  if (/[\t\r -~]/.test(character)) return known ?? `"${character}"`;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return `${known ?? classOfCharacter(character)} (U+${code})`;
}

export function isHardToSee(character: string | undefined): boolean {
  return character !== undefined && /[^ -~]/.test(character);
}

function classOfCharacter(character: string): string {
  if (/\p{Script=Cyrillic}/u.test(character)) return `the Cyrillic letter ${character}`;
  if (/\p{Script=Greek}/u.test(character)) return `the Greek letter ${character}`;
  if (/\p{Z}/u.test(character)) return 'a special space';
  if (/\p{M}/u.test(character)) return 'a combining accent';
  return /\p{C}/u.test(character) ? 'an invisible character' : `"${character}"`;
}
