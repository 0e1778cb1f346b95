// The pieces that most languages make their comments, strings and declarations of.
import type { Syntax } from '../judge/traits';

export const DOUBLE_QUOTED = String.raw`"""[^]*?(?:"""|$)|"[^"\\\n]*(?:\\[^][^"\\\n]*)*"?`;
export const SINGLE_QUOTED = String.raw`'''[^]*?(?:'''|$)|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'?`;
export const SLASH_COMMENT = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const CHARACTER = String.raw`'(?:\\.|[^'\\\n]){1,8}'`;
const RAW_STRING = String.raw`"(?<=\bR")\w*\([^]*?(?:\)\w*"|$)`;

export const LIKE_C: Syntax = {
  commentOrString: new RegExp(
    `${SLASH_COMMENT}|(${RAW_STRING}|${DOUBLE_QUOTED}|${CHARACTER})`,
    'g',
  ),
};

/** A list in brackets, which may hold one more level of them. */
export const BRACKETED = String.raw`\([^()]*(?:\([^()]*\)[^()]*)*\)`;

/** A name may follow these without being declared. */
export const NO_TYPE =
  'static|final|public|private|return|else|do|new|throw|throws|case|goto|yield|assert|delete|extends|implements|instanceof|namespace|import|endif|and|or|not';
const TYPE = String.raw`\b(?!(?:${NO_TYPE})\b)\w+(?:<[^;(){}|]{0,200}>)?(?:\[\])*[\s*&]+`;

/** As in `static int[] sort(int[] all) {`. A prototype without a body may be the library's. */
export const TYPED_FUNCTION = new RegExp(
  String.raw`${TYPE}(?:\w+::)*(?!(?:if|for|while|switch|catch)\b)(\w+)\s*${BRACKETED}\s*(?:(?:const|noexcept|override|throws)\b[\w\s,.]{0,200})?\{`,
  'g',
);

/** Both names of `int min = 0, max = 0;`, and a parameter. */
export const TYPED_VARIABLES = [
  new RegExp(String.raw`${TYPE}(\w+)(?=\s*[=;,:)[{])`, 'g'),
  /,[\s*&]*(\w+)(?=\s*(?:=(?!=)|[;[{]|(?:,\s*\w+\s*){1,20}[;=]))/g,
];

/** A `fraction` times a number over 2³², as in `Math.random() * 2 ** 53`. The language may have `constants` so large. */
export function scaledWidely(fraction: RegExp, constants: RegExp): RegExp {
  const past32 = String.raw`(?:3[3-9]|[4-9]\d|\d{3})`;
  const wide = String.raw`(?:${[
    String.raw`(?:\d_?){11}|[5-9](?:_?\d){9}|[\d.]+[eE]\+?\d\d`,
    String.raw`(?:2|1L?)\s*(?:\*\*|<<)\s*${past32}|10\s*\*\*\s*\d\d`,
    String.raw`(?:\w+\.)?pow\(\s*(?:2\s*,\s*${past32}|10\s*,\s*\d\d)`,
    constants.source,
  ].join('|')})`;
  const named = String.raw`(\w+)\b(?<=\b\1(?:: *\w+)? *= *\(?${wide}[^]*)`;
  const scaledAfter = String.raw`${fraction.source}\s*\*\s*\(?\s*(?:${wide}|${named})`;
  return new RegExp(String.raw`${scaledAfter}|(?<![\w.])${wide}[\w)]*\s*\*\s*${fraction.source}`);
}
