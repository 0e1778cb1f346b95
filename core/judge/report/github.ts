import { visible } from '../../support/visible';
import { inFull, listMistakes } from './list-mistakes';
import { distinctMistakes } from './mistakes';
import { summary } from './pretty';
import { failuresOf, type Report } from './report';
import { PLAIN, shorten } from './show-mistake';

/** GitHub drops a summary of over 1 MiB, and a character takes at most three bytes. */
const MOST_SUMMARY_CHARACTERS = 200_000;

/** An annotation for each mistake. A program's text appears only inside one, so it is never a command. */
export function github(report: Report): string {
  const annotations = distinctMistakes(failuresOf(report)).map((shared) => {
    const [{ file, name, instructorHint, rerun }] = shared.cases;
    const { line = 1, cause } = shared.mistake;
    const property = (text: string): string => visible(text).replace(/[%:,]/g, percentEncode);
    const more = [
      instructorHint && `Your instructor's hint: ${instructorHint}`,
      rerun && `Run it again: ${rerun}`,
    ];
    const message = [...inFull(shared), ...more.flatMap((text) => (text ? visible(text) : []))]
      .join('\n')
      .replace(/[%\r\n]/g, percentEncode);
    return `::error file=${property(file)},line=${line},title=${property(`${name}: ${cause}`)}::${message}`;
  });
  return [...annotations, ...summary(report), ''].join('\n');
}

/** Markdown for the step's summary, since GitHub keeps only ten annotations. It is all one block of plain text. */
export function stepSummary(report: Report): string {
  const paragraphs = [summary(report), ...listMistakes(failuresOf(report), PLAIN, true)];
  const whole = paragraphs.map((lines) => lines.join('\n')).join('\n\n');
  // Each line is indented, so nothing that a program prints can end the block.
  const block = shorten(whole, MOST_SUMMARY_CHARACTERS).replace(/^(?=.)/gm, '    ');
  return `\n### goldenrun\n\n${block}\n`;
}

function percentEncode(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
}
