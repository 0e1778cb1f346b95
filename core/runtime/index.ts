// All that a program may use. It runs in a browser too.
export type { Answer, Answers, Choose } from './answers';
export { parseInteger } from './parse-integer';
export type { Dialogue, Flag, Io, Program } from './program';
export { pick, type Random } from './random';
