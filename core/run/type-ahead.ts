import type { BuiltProgram } from '../solution/built-program';
import { converse, type Conversation } from './converse';
import type { Run, Typed } from './run';

/** The hooks take a byte at a time, which pays only for a short input. */
const MOST_CHARACTERS = 4000;

export function mayTypeAhead(
  { takesLinesAhead }: BuiltProgram,
  lines: readonly string[],
  { feed, settings }: Conversation,
): boolean {
  const isShort = lines.join('').length <= MOST_CHARACTERS;
  return takesLinesAhead === true && feed === 'turns' && settings.end !== 'waiting' && isShort;
}

/**
 * The run that the `turns` feed would give, without a round trip for each line. All lines are sent
 * at once, and the program's hook hands over one for each read. Undefined unless the typist would
 * have typed those very lines at those reads.
 */
export async function typeAhead(
  program: BuiltProgram,
  lines: readonly string[],
  conversation: Conversation,
): Promise<Run | undefined> {
  const { typist } = conversation;
  const { reads = [], ...run } = await converse(program, {
    ...conversation,
    feed: 'ahead',
    typist: { ...typist, allLines: () => [...lines] },
    earlyStop: undefined,
  });
  if (run.limit) return undefined;

  const inputs: Typed[] = [];
  let typedBytes = 0;
  for (const { at, taken } of reads) {
    if (taken < typedBytes) continue;
    // A last line with no newline comes together with the end of the input.
    if (inputs.at(-1)?.text.endsWith('\n') === false) break;
    const output = run.output.slice(0, at);
    const text = await typist.next({ output, inputs, recent: output.slice(inputs.at(-1)?.at) });
    if (taken !== typedBytes || text !== lines[inputs.length]) return undefined;
    if (text === undefined) {
      run.starvedAt = at;
      break;
    }
    inputs.push({ text, at, seen: true });
    typedBytes += Buffer.byteLength(text);
  }
  // If more lines are gone, something read past the hook.
  return inputs.length === run.inputs.length ? { ...run, inputs } : undefined;
}
