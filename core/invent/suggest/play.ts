import type { Case } from '../../judge/case';
import { recordModel } from '../../check/record/record';
import type { Player } from '../../check/runner';
import type { Run } from '../../judge/run';
import { pick, type Random } from '../../runtime/random';
import { groupBy } from '../../support/group-by';
import { withoutNewline } from '../../judge/transcript/transcript';
import { kindsOfLine, type Line } from './lines';

/** A case as the model plays it. */
export interface Played {
  testCase: Case;
  run: Run;
  lines: Line[];
}

/** The `at`th line to type, with its newline, or undefined to end the input. */
export type Reply = (place: string, at: number) => string | undefined;

/** Runs the model turn by turn. If `byNumber`, a line with no prompt has a place such as `line 2`. */
export async function playModel(
  model: Player,
  testCase: Case,
  byNumber: boolean,
  reply: Reply,
): Promise<Played> {
  const lines: Line[] = [];
  let recent = '';
  const run = await recordModel(model, testCase, {
    show(text) {
      recent += text;
    },
    async type() {
      const prompt = kindsOfLine(recent.trimEnd().split('\n').at(-1) ?? '').join('');
      const place = prompt || (byNumber ? `line ${lines.length + 1}` : '');
      const text = reply(place, lines.length);
      if (text !== undefined) lines.push({ place, text: withoutNewline(text) });
      recent = '';
      return text;
    },
  });
  return { testCase, run, lines };
}

/**
 * Types each line at its own prompt, so that an amount meant for `Deposit?` is never typed at the
 * menu. Where none is left, it types what the golden typed there last, such as the `q` that quits.
 */
export function following(lines: Line[], parent: Played, pool: Line[], random: Random): Reply {
  const left = groupBy(lines, ({ place }) => place);
  const lacksNewline = !parent.run.inputs.at(-1)?.text.endsWith('\n');
  const readsToEnd = lacksNewline || parent.run.starvedAt !== undefined || parent.run.endedWaiting;
  return (place, at) => {
    if (at >= (readsToEnd ? lines.length : 2 * lines.length + 20)) return undefined;
    const isHere = (line: Line): boolean => line.place === place;
    const { text } =
      left.get(place)?.shift() ??
      parent.lines.findLast(isHere) ??
      pool.findLast(isHere) ??
      pick(random, pool);
    return lacksNewline && text && at === lines.length - 1 ? text : `${text}\n`;
  };
}
