import { formatFrontMatter } from './front-matter';
import { encodeTags } from './tags';
import type { Exchange, FrontMatter } from './transcript';

export function formatTranscript(meta: FrontMatter, exchange: Exchange): string {
  return `${[...formatFrontMatter(meta), ...formatDialogue(exchange)].join('\n')}\n`;
}

/** The lines below the front matter. */
export function formatDialogue({ output, inputs }: Exchange): string[] {
  const lines: string[] = [];
  let done = 0;
  /** Writes the whole lines up to `offset`, and returns the unfinished one. */
  function writeUpTo(offset: number): string {
    const printed = output.slice(done, offset).split('\n').map(encodeTags);
    const unfinished = printed.pop() ?? '';
    for (const line of printed) lines.push(/[ \]]$/.test(line) ? `${line}{eol}` : line);
    done = offset;
    return unfinished;
  }

  for (const { text, at } of inputs) {
    const prompt = writeUpTo(at);
    const typed = encodeTags(text.replace(/\n$/, '')).replaceAll('[', '{u+005b}');
    lines.push(`${prompt}[${typed}]${text.endsWith('\n') ? '' : '{no-eol}'}`);
  }
  const last = writeUpTo(output.length);
  if (last !== '') lines.push(`${last.replace(/\]$/, '{u+005d}')}{no-eol}`);
  else if (lines.at(-1) === '') lines[lines.length - 1] = '{eol}';
  return lines;
}
