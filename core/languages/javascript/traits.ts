import type { Syntax, TraceFormat, Traits } from '../../judge/traits';
import { DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENT } from '../syntax';

export const SYNTAX: Syntax = {
  commentOrString: new RegExp(
    `${SLASH_COMMENT}|(${DOUBLE_QUOTED}|${SINGLE_QUOTED}|\`[^\`]*\`)`,
    'g',
  ),
  template: { opening: /`/y, code: /\$\{[^{}'"]*\}/ },
};

const TRACE: TraceFormat = {
  uncaught: /^Node\.js v\d/m,
  outOfMemory: /heap out of memory|allocation failed/i,
  errorLine: /^[\w.]*(Error|Exception|error)\b.*/gm,
  frame: /([^/\\\s(:][^/\\\n(:]{0,200}\.[cm]?js):(\d+)/g,
  runtimeFrame: /^.*node:internal.*$/gm,
  clutter: /^ +at .*(\bnode:|hook\.cjs).*\n/gm,
  accidents: {
    'needs-terminal': /Inappropriate ioctl|std(out|err)\.\w+ is not a function/,
    'empty-value': /properties of (undefined|null)/,
    'deep-recursion': /call stack size/,
    'unknown-name': /ReferenceError/,
    'missing-module': /Cannot find (module|package)/,
    'missing-file': /ENOENT/,
  },
};

export const TRAITS: Traits = {
  key: 'javascript',
  syntax: SYNTAX,
  traces: [TRACE],
  endsLine: /\blog\s*\(/,
  unseeded: {
    crypto:
      /\bgetRandomValues\s*\(|\bcrypto\.random|\{[^{}]*\brandom(Int|Bytes|UUID)\b[^{}()]*\}\s*(from|= require)/,
  },
  breakAdvice: [
    { way: 'end', code: /stdout\.write\(/, says: 'Use console.log, or add \\n.' },
    { way: 'stay', code: /console\.log\(/, says: 'Use process.stdout.write, not console.log.' },
  ],
  drift: {
    calendar:
      /\bnew\s+Date\b(\(\s*(Date\.now\(\))?\s*\)|(?!\s*\())(?!\.getTime\(\))|\bTemporal\.Now\b/,
  },
  slips: [
    {
      shows: 'reads-early',
      code: /readFileSync\(\s*(0|.\/dev\/stdin)/,
      says: 'waits for all input at once, which works only with --feed pipe. Read line by line.',
    },
    {
      shows: 'needs-keyboard',
      code: /\.question\(/,
      says: "uses question(), which drops the lines that arrive before it is called. Read the lines with the 'line' event, or with for await.",
    },
  ],
};
