import { visible } from '../../support/visible';
import { inFull } from './list-mistakes';
import { distinctMistakes } from './mistakes';
import { summary } from './pretty';
import { failuresOf, type Report } from './report';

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

function percentEncode(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
}
