import type { Run } from '../../judge/run';

/** The run as it would have been with LF for each CRLF, so that Windows records what Linux does. */
export function withoutCarriageReturns(run: Run): Run {
  const plain = (text: string): string => text.replaceAll('\r\n', '\n');
  let output = '';
  let done = 0;
  const inputs = run.inputs.map((input) => {
    output += plain(run.output.slice(done, input.at));
    done = input.at;
    return { ...input, at: output.length };
  });
  const written = Object.entries(run.written ?? {}).map(([name, file]) => [
    name,
    'text' in file ? { text: plain(file.text) } : file,
  ]);
  return {
    ...run,
    output: output + plain(run.output.slice(done)),
    inputs,
    ...(run.written && { written: Object.fromEntries(written) as Run['written'] }),
  };
}
