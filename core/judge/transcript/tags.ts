import { INVISIBLE, tagFor } from '../../support/visible';
import { ANY } from './transcript';

const TAG_NAME = String.raw`eol|no-eol|any|tab|cr|u\+[0-9a-fA-F]{4,6}`;
const TAG = new RegExp(String.raw`\{(${TAG_NAME})\}`, 'g');
const NEEDS_TAG = new RegExp(String.raw`\{(?=(?:${TAG_NAME})\})|${INVISIBLE.source}`, 'gu');

/** Throws an error that names the file and line. */
export type Refuse = (problem: string) => never;

export function decodeTags(text: string, refuse: Refuse): string {
  if (!text.includes('{')) return text;
  return text.replace(TAG, (tag, name: string) => {
    if (name === 'tab') return '\t';
    if (name === 'cr') return '\r';
    if (name === 'any') return ANY;
    if (!name.startsWith('u+')) {
      refuse(`${tag} belongs at the end of a line. For the text itself, write {u+007b}${name}}.`);
    }
    const code = parseInt(name.slice(2), 16);
    if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
      refuse(`${tag} is not a Unicode character. Check the number.`);
    }
    return String.fromCodePoint(code);
  });
}

export function encodeTags(text: string): string {
  return text.replace(NEEDS_TAG, (character) => (character === ANY ? '{any}' : tagFor(character)));
}
