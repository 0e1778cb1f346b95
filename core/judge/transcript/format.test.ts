import fc from 'fast-check';
import { formatTranscript } from './format';
import { parseTranscript } from './parse';

const PIECES = [...'[]{} \t\r\\#-aé😀\u00a0\ufeff\u2028\x1b', '---', '{eol}', '{any}', '{u+0041}'];
const line = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES, '{no-eol}', '{tab}'), maxLength: 5 }),
  fc.string({ unit: 'binary', maxLength: 5 }).map((text) => text.replace(/[\n\0]/g, '')),
);
const printed = fc.array(line, { maxLength: 3 }).map((lines) => lines.join('\n'));

const exchange = fc
  .tuple(fc.array(fc.tuple(printed, line), { maxLength: 4 }), printed, fc.boolean())
  .map(([turns, ending, lacksNewline]) => {
    let output = '';
    const inputs = turns.map(([prompt, typed], index) => ({
      at: (output += prompt).length,
      text: lacksNewline && typed && index === turns.length - 1 ? typed : `${typed}\n`,
    }));
    return { output: output + ending, inputs };
  });

const meta = fc.record(
  { seed: line, args: fc.array(line), exit: fc.nat(255), points: fc.constantFrom(0, 0.5, 12) },
  { requiredKeys: [] },
);

test.each([
  ['as written', (text) => text],
  ['with a BOM, CRLF and padding', (text) => `\uFEFF${text.replaceAll('\n', ' \t\r\n')}\r\n\r\n`],
])('any dialogue survives writing and reading back, %s', (_, save) => {
  const property = fc.property(meta, exchange, (keys, dialogue) => {
    const read = parseTranscript(save(formatTranscript(keys, dialogue)), 'f');
    expect({ meta: read.meta, output: read.output, inputs: read.inputs }).toEqual({
      meta: keys,
      ...dialogue,
    });
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a writer always emits the front matter, and tags only what needs it', () => {
  const dialogue = { output: 'a[0] {x} \\n\nName: Hi \n', inputs: [{ text: 'Al\n', at: 18 }] };
  expect(formatTranscript({}, dialogue)).toBe('---\n---\na[0] {x} \\n\nName: [Al]\nHi {eol}\n');
});
