import type { Naming, Syntax, TraceFormat, Traits } from '../../judge/traits';
import { BRACKETED, DOUBLE_QUOTED, scaledWidely, SINGLE_QUOTED, SLASH_COMMENT } from '../syntax';

const TEMPLATE = /`[^`\\]*(?:\\[^][^`\\]*)*`?/.source;
/** A slash divides after a value, and else starts a pattern, whose text is no code either. */
const PATTERN =
  /\/(?<=(?:[=(,:;!&|?{[>]|\breturn)\s{0,20}\/)(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,500}\//
    .source;

export const SYNTAX: Syntax = {
  commentOrString: new RegExp(
    `${SLASH_COMMENT}|${PATTERN}|(${DOUBLE_QUOTED}|${SINGLE_QUOTED}|${TEMPLATE})`,
    'g',
  ),
  template: { opening: /`/y, hole: '${' },
};

/** TypeScript's, as in `): number` and `total: number =`. */
const ANNOTATION = String.raw`(?::[^=;{}()\n]{1,200})?`;

const ARROW_AFTER = String.raw`\s*${ANNOTATION}=>`;
const BODY_AFTER = String.raw`[ \t]*${ANNOTATION}\s*\{`;
const NO_KEYWORD = String.raw`\b(?!(?:if|for|while|switch|await)\b)`;

const NAMING: Naming = {
  definitions: [
    /\b(?:function[\s*]+|(?:class|interface|enum|namespace)\s+)(\w+)|\btype +(\w+) *[=<]/g,
    new RegExp(
      String.raw`\b(\w+)\s*(?:${ANNOTATION}=|:)\s*(?:async\s*)?(?=function\b|${BRACKETED}${ARROW_AFTER}|\w+\s*=>)`,
      'g',
    ),
    new RegExp(String.raw`${NO_KEYWORD}(\w+)\s*(?:<[\w ,]+>)?${BRACKETED}${BODY_AFTER}`, 'g'),
  ],
  variables: [
    /\b(?:const|let|var)\s+(\w+(?:\s*,\s*\w+)*|\[[^[\]]*\]|\{[^{}]*\})(?![\w\s]*=\s*require\b)/g,
    /\b(\w+)\s*=(?![=>]|\s*require\b)|[{,;]\s*(\w+)\??:/g,
  ],
  parameters: new RegExp(
    String.raw`(${BRACKETED})${ARROW_AFTER}|\b(\w+)\s*=>|${NO_KEYWORD}\w+\s*(${BRACKETED})${BODY_AFTER}`,
    'g',
  ),
  imports: [/\{(?<names>[^{}]*)\}\s*=\s*(?<from>[\w.]+)/g],
};

const TRACE: TraceFormat = {
  uncaught: /^Node\.js v\d/m,
  outOfMemory: /heap out of memory|allocation failed/i,
  errorLine: /^[\w.]*(Error|Exception|error)\b.*/gm,
  frame: /([^/\\\s(:][^/\\\n(:]{0,200}\.[cm]?[jt]s):(\d+)/g,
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

const CRYPTO = `['"](?:node:)?crypto['"]`;
const TAKEN_FROM = String.raw`(?:from\s*|=\s*(?:require|await import)\()`;

export const TRAITS: Traits = {
  key: 'javascript',
  syntax: SYNTAX,
  naming: NAMING,
  traces: [TRACE],
  endsLine: /\blog\s*\(/,
  unseeded: {
    crypto: new RegExp(
      [
        String.raw`\bgetRandomValues\s*\(|\bcrypto\.random`,
        String.raw`\b(?:require|import)\(${CRYPTO}\)+\s*\.random`,
        String.raw`\{[^{}]*\brandom[A-Z][^{}]*\}\s*${TAKEN_FROM}${CRYPTO}`,
        String.raw`\b(?!crypto\b)(\w+)\s*${TAKEN_FROM}${CRYPTO}(?=[^]*\b\1\.random[A-Z])`,
      ].join('|'),
    ),
  },
  seeding: { call: /\bseedrandom\s*\(\s*[^\s)]/, advice: 'call seedrandom() with no seed' },
  wideDraw: scaledWidely(/Math\.random\(\)/, /Number\.MAX_(?:SAFE_INTEGER|VALUE)/),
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
