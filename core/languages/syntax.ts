// The pieces that most languages make their comments and strings of.
import type { Syntax } from '../judge/traits';

export const DOUBLE_QUOTED = String.raw`"""[^]*?(?:"""|$)|"[^"\\\n]*(?:\\[^][^"\\\n]*)*"?`;
export const SINGLE_QUOTED = String.raw`'''[^]*?(?:'''|$)|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'?`;
export const SLASH_COMMENT = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const CHARACTER = String.raw`'(?:\\.|[^'\\\n]){1,8}'`;

export const LIKE_C: Syntax = {
  commentOrString: new RegExp(`${SLASH_COMMENT}|(${DOUBLE_QUOTED}|${CHARACTER})`, 'g'),
};
