import { setTimeout as sleep } from 'node:timers/promises';
import type { Run, SoFar } from '../../judge/run';
import { goldenTypist } from '../../judge/typists';
import type { Conversation } from './conversation';

/**
 * Returns once a program that cannot be seen to wait has come to its next read. Silence does not
 * show that, since it may be slow or asleep. So a second copy gets the lines typed so far, and then
 * the end of input. The copy starts later and has further to go: by its end, the first is there.
 */
export async function rehearse(
  live: SoFar,
  conversation: Conversation,
  converse: (conversation: Conversation) => Promise<Run>,
): Promise<void> {
  const { output, inputs } = live;
  const settings = { ...conversation.settings, end: undefined };
  const script = { output, inputs: [...inputs, { text: '', at: output.length }], firstLine: 1 };
  const startedAt = performance.now();
  const copy = await converse({
    ...conversation,
    settings,
    typist: { ...goldenTypist(script, settings), next: (own) => inputs[own.inputs.length]?.text },
    makesGolden: false,
    earlyStop: undefined,
    onOutput: undefined,
  });
  // The rest is the copy's answer to the end of input, unless on a busy machine it has overtaken.
  const mayBeAhead = copy.output.length > live.output.length && !copy.limit;
  if (mayBeAhead) await sleep(performance.now() - startedAt);
}
