// The little that the judge knows of English. In another language, more is left in doubt.

const NEGATION = /^(no|not|non|never|neither|cannot|\p{L}+n['’]t|(is|are|was|does|do|did|ca)nt)$/u;

/** `You got a B` says no more than `B`. Words such as `on`, `or` and `than` may be the answer, and are not here. */
const FILLERS = new Set(
  `a an the this that these those it its it's that's there here
   is are was were be been has have had got will would should
   you your you're you've ur of to for in at by with as and so then
   please sorry given entered`.split(/\s+/),
);

export function isNegationWord(word: string): boolean {
  return NEGATION.test(word.toLowerCase());
}

export function isFillerWord(word: string): boolean {
  return FILLERS.has(word.toLowerCase());
}

/** A word of an error message. */
export function isComplaintWord(word: string): boolean {
  return /^(error|invalid|wrong|incorrect|fail(ed|ure)?)$/i.test(word);
}

/** Whether one word is the other with an ending, as `Failed` is `Fail`. */
export function isFormOf(word: string, stem: string): boolean {
  const [long, short] = [word.toLowerCase(), stem.toLowerCase()];
  return long.startsWith(short) && /^(e?[ds]|ing|ure|n?er)?$/.test(long.slice(short.length));
}
