import { gradescope } from './gradescope';

function submissionsOf(text) {
  const read = async () => Buffer.from(text);
  return gradescope.submissions([{ path: 'submission_metadata.yml', size: text.length, read }]);
}

// The forms here are those that Ruby's to_yaml writes.
const METADATA = `---
submission_1:
  :submitters:
  - :name: !binary |-
      Wm/DqyBFeGFtcGxl
    :sid:
    :email:
  :created_at: &1 2026-01-02 00:00:00.000000000 Z
  :score: !ruby/object:BigDecimal 18:0.15e1
  :history:
  - :submitters:
    - &2
      :name: Example Shared
      :sid: '007'
    :created_at: *1
    :output: 'a\u2028      b

'
  :results: |-
    a\u2028submission_2:
  :submitters:
  - *2
  - !ruby/hash:ActiveSupport::HashWithIndifferentAccess
    name: Example Long
      Name
    sid: 12
  - :name: "Example \\U0001F600
      Folded"
  :created_at: *1
`;

test.each(['\n', '\r\n'])("Ruby's tags, aliases and folded lines, ending in %j", async (end) => {
  const submissions = await submissionsOf(METADATA.replaceAll('\n', end));
  expect(submissions.map(({ students }) => students)).toEqual([
    [{ name: 'Zoë Example' }],
    [
      { name: 'Example Shared', id: '007' },
      { name: 'Example Long Name', id: '12' },
      { name: 'Example 😀 Folded' },
    ],
  ]);
});

test('a later hand-in has another number, and the same key', async () => {
  const keyOf = async (number) =>
    (await submissionsOf(`submission_${number}:\n  :submitters:\n  - :email: one@example.edu\n`))[0]
      .key;
  expect(await keyOf(2)).toBe(await keyOf(1));
});

test.each(['<html>Please log in</html>', 'submission_1:\n  :submitters:\n  - *9\n'])(
  '%j is refused',
  (text) => expect(submissionsOf(text)).rejects.toThrow('Export the submissions again'),
);
