import { visible } from '../../support/visible';
import { caseText } from './list-mistakes';
import type { FailedCase, Report } from './report';

/** Version 13: readers of 14 accept it, while `prove` fails a passing run headed 14. */
export function tap({ cases, leftOutCases }: Report): string {
  const describe = (name: string): string => visible(name).replace(/[#\\]/g, '\\$&');
  return [
    'TAP version 13',
    `1..${cases.length + leftOutCases.length}`,
    ...cases.flatMap((result, index) => {
      const point = `ok ${index + 1} - ${describe(result.name)}`;
      return result.status === 'passed' ? [point] : [`not ${point}`, ...diagnostics(result)];
    }),
    ...leftOutCases.map(
      (name, index) => `ok ${cases.length + index + 1} - ${describe(name)} # SKIP scope: replica`,
    ),
    '',
  ].join('\n');
}

function diagnostics(result: FailedCase): string[] {
  // A JSON string is a YAML string.
  const quote = (text: string): string => JSON.stringify(visible(text));
  const yaml = [
    `message: ${quote(result.hint)}`,
    `cause: ${result.cause}`,
    `file: ${quote(result.file)}`,
    ...(result.line ? [`line: ${result.line}`] : []),
    'explanation: |',
    ...caseText(result).map((line) => `  ${line}`),
  ];
  return ['---', ...yaml, '...'].map((line) => `  ${line}`);
}
