import { UsageError } from '../../support/usage-error';
import { trimEnd } from '../../support/words';
import { readFrontMatterLine, startsWithKey } from './front-matter';
import { decodeTags, type Refuse } from './tags';
import { ANY_PATTERN, type Transcript } from './transcript';

const FENCE = '---';

/** Reads format version 1. `file` names the text in errors. */
export function parseTranscript(text: string, file: string): Transcript {
  const lines = meaningfulLines(text);
  let index = 0;
  const refuse: Refuse = (problem) => {
    throw new UsageError(`${file}:${index + 1}: ${problem}`);
  };
  if (lines.length === 0) refuse('the file is empty. Write a dialogue in it, or record one.');

  const transcript: Transcript = { meta: {}, output: '', inputs: [], firstLine: 1 };
  const fence = openingFence(lines);
  if (fence >= 0) {
    index = fence;
    const end = lines.indexOf(FENCE, fence + 1);
    if (end < 0) refuse(`the front matter is never closed. End it with a line of ${FENCE}.`);
    transcript.keyLines = {};
    for (index++; index < end; index++) {
      const key = readFrontMatterLine(transcript.meta, lines[index] ?? '', refuse);
      if (key) transcript.keyLines[key] = index + 1;
    }
    index = end + 1;
    transcript.firstLine = index + 1;
  }
  for (; index < lines.length; index++) {
    readLine(transcript, lines[index] ?? '', index === lines.length - 1, refuse);
  }
  return transcript;
}

/** The index of the line that opens the front matter, or -1. */
export function openingFence(lines: readonly string[]): number {
  if (lines[0] === FENCE) return 0;
  // Blank lines or comments above it are a slip, unless no key follows: a program may print a rule.
  const isSkipped = (line: string): boolean => line === '' || line.startsWith('#');
  const first = lines.findIndex((line) => !isSkipped(line));
  const next = lines.find((line, index) => index > first && !isSkipped(line)) ?? '';
  return lines[first]?.trim() === FENCE && startsWithKey(next) ? first : -1;
}

/** The lines, less all that an editor or `autocrlf` may add. */
export function meaningfulLines(text: string): string[] {
  const lines = text
    .replace(/^\uFEFF/, '')
    .split(text.includes('\n') ? '\n' : '\r')
    .map((line) => trimEnd(line, ' \t\r'));
  while (lines.at(-1) === '') lines.pop();
  return lines;
}

function readLine(transcript: Transcript, line: string, isLast: boolean, refuse: Refuse): void {
  const marker = ['{eol}', '{no-eol}'].find((tag) => line.endsWith(tag)) ?? '';
  const text = line.slice(0, line.length - marker.length);
  const newline = marker === '{no-eol}' ? '' : '\n';
  const bracket = marker !== '{eol}' && text.endsWith(']') ? text.lastIndexOf('[') : -1;

  if (bracket < 0) {
    if (!newline && !isLast) refuse('only the last output may end in {no-eol}. Join the lines.');
    transcript.output += decodeTags(text, refuse) + newline;
    return;
  }
  const typed = decodeTags(text.slice(bracket + 1, -1), refuse);
  if (typed.search(ANY_PATTERN) >= 0) refuse('{any} cannot be typed. Write the input itself.');
  if (typed.includes('\n')) refuse('an input is one line. Give each line its own [brackets].');
  if (typed + newline === '') refuse('[]{no-eol} types nothing. Remove it.');
  if (transcript.inputs.at(-1)?.text.endsWith('\n') === false) {
    refuse('input follows one marked {no-eol}. Only the last input may lack its newline.');
  }
  transcript.output += decodeTags(text.slice(0, bracket), refuse);
  transcript.inputs.push({ text: typed + newline, at: transcript.output.length });
}
