import type { Expected } from '../expected';
import { linesIn, toScreen } from '../compare/screen';
import { asTyped } from '../../support/text';
import { groupBy } from '../../support/group-by';
import { AnswerKey } from './answer-key';
import { TypedValues } from './typed';

/** Of a long golden, this many characters show its wording. */
const LONGEST = 100_000;

/** The key to the goldens' output, or to the file `written`. Through a pipe, a prompt does not end its line. */
export function keyTo(goldens: readonly Expected[], isPiped: boolean, written?: string): AnswerKey {
  const texts = goldens.flatMap((golden) =>
    written === undefined
      ? golden
      : (golden.attached?.writes ?? [])
          .filter(({ name }) => name === written)
          .map(({ bytes }) => ({ ...golden, output: asTyped(bytes) })),
  );
  // Goldens with the same output prove no more than one.
  const samples = [...groupBy(texts, ({ output }) => output).values()].map(([golden]) => {
    const output = golden.output.slice(0, LONGEST);
    const isOneTurn = isPiped || written !== undefined || golden.readsUnknown;
    const lines = isOneTurn ? linesIn(output) : toScreen({ ...golden, output }, () => true);
    return { lines, typed: new TypedValues(golden.inputs) };
  });
  return new AnswerKey(samples);
}
