// All that a program may use. Published as `goldenrun/runtime`.
export type { Answer, Answers, Choose } from './answers';
export { parseInteger } from './parse-integer';
export type { Dialogue, Flag, Io, Program } from './program';
export { pick, type Random } from './random';
export { play } from './node/readline-host';
