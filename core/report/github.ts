import { visible } from '../support/visible';
import { groupByMistake } from './mistakes';
import { mistakeBody, summary } from './pretty';
import { failuresOf, type Report } from './report';

/** An annotation for each mistake. A program's text appears only inside one, so it is never a command. */
export function github(report: Report): string {
  const annotations = groupByMistake(failuresOf(report)).map((group) => {
    const [{ file, line = 1, name, cause }] = group;
    const property = (text: string): string => visible(text).replace(/[%:,]/g, percentEncode);
    const message = mistakeBody(group)
      .join('\n')
      .replace(/[%\r\n]/g, percentEncode);
    return `::error file=${property(file)},line=${line},title=${property(`${name}: ${cause}`)}::${message}`;
  });
  return [...annotations, ...summary(report), ''].join('\n');
}

function percentEncode(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
}
