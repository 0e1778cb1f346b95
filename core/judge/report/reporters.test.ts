import { SaxesParser } from 'saxes';
import { Parser } from 'tap-parser';
import { stepSummary } from './github';
import { PLAIN } from './show-mistake';
import { REPORTERS } from './reporters';

const NASTY = '\x1b[2J\0\r\u202e\udcff]]><b a="&">%0A';
const COMMANDS = '::error::forged\n##[error]forged\nok 9 - forged\n...\nBail out!';
const passed = { name: 'lab/a # SKIP \\', status: 'passed', file: 'a', seconds: 0.5 };
const failed = {
  name: `lab/b${NASTY}`,
  status: 'failed',
  file: 'lab/b,c:d.transcript',
  seconds: 1,
  line: 7,
  cause: 'other',
  hint: `A hint ${NASTY}`,
  typed: [NASTY],
  expected: { text: 'Hello', end: 'newline', column: 0 },
  got: { text: NASTY, end: 'newline', column: 0 },
  detail: `${NASTY}\n${COMMANDS}`,
};
const report = {
  passed: 1,
  failed: 1,
  leftOut: 1,
  cases: [passed, failed],
  leftOutCases: ['lab/c'],
};
const render = (name, what = report) => REPORTERS[name](what, PLAIN);

test.each(Object.keys(REPORTERS))("%s lets no program's control character through", (name) => {
  expect(render(name).replaceAll('\n', '')).not.toMatch(/\p{C}/u);
  expect(render(name)).not.toMatch(/^\s*(::error::|ok 9|Bail out)/m);
});

test('json parses back', () => {
  expect(JSON.parse(render('json')).cases[1].got.text).toBe(NASTY.replace('\udcff', '\uFFFD'));
});

test('junit is well-formed, with the right counts', () => {
  const tags = [];
  let text = '';
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => tags.push(tag));
  parser.on('text', (piece) => (text += piece));
  parser.write(render('junit')).close();
  expect(tags.map(({ name }) => name).join(' ')).toBe(
    'testsuites testsuite testcase testcase failure testcase skipped',
  );
  expect(tags[0].attributes).not.toHaveProperty('skipped');
  expect(tags[1].attributes).toMatchObject({
    tests: '3',
    failures: '1',
    skipped: '1',
    time: '1.500',
  });
  expect(text).toContain('{u+001b}[2J{u+0000}{cr}{u+202e}{byte ff}]]><b a="&">');
});

test('tap parses strictly, with its diagnostics', () => {
  const events = Parser.parse(render('tap'), { strict: true });
  const of = (kind) => events.filter(([name]) => name === kind).map(([, value]) => value);
  expect(of('extra')).toEqual([]);
  expect(of('assert')).toMatchObject([
    { ok: true, name: passed.name, skip: false },
    {
      ok: false,
      diag: { cause: 'other', line: 7, explanation: expect.stringContaining('Bail out!') },
    },
    { ok: true, skip: 'scope: replica' },
  ]);
  expect(of('complete')).toMatchObject([{ count: 3, fail: 1, bailout: false }]);
});

test('github writes one escaped command for each mistake', () => {
  const [command, ...rest] = render('github').split('\n');
  expect(command).toMatch(/^::error file=lab\/b%2Cc%3Ad\.transcript,line=7,title=[^:,]+::/);
  expect(command).toContain('%250A');
  expect(rest.filter((line) => line.includes('::'))).toEqual([]);
});

test('pretty keeps the first difference of a long line in view, above the caret', () => {
  const line = (middle) => ({
    text: `${'x'.repeat(9000)}${middle}${'y'.repeat(9000)}`,
    end: 'newline',
    column: 9000,
  });
  const cases = [{ ...failed, expected: line('A'), got: line('B') }];
  const lines = render('pretty', { ...report, cases }).split('\n');
  const at = lines.findIndex((text) => text.endsWith('^'));
  const column = lines[at].length - 1;
  expect([lines[at - 2][column], lines[at - 1][column]]).toEqual(['A', 'B']);
  expect(lines[at - 1].length).toBeLessThan(150);
});

test("the step's summary has every mistake, and only as an indented block", () => {
  const many = Array.from({ length: 40 }, (_, at) => ({
    ...failed,
    hint: `Mistake ${at}.`,
    detail: '```\n# Forged',
  }));
  const [, heading, , ...block] = stepSummary({ ...report, cases: many }).split('\n');
  expect(heading).toBe('### goldenrun');
  expect(block.filter((line) => line !== '' && !line.startsWith('    '))).toEqual([]);
  for (const { hint } of many) expect(block.join()).toContain(hint);
});
