import { check } from '../../scripts/testing/commands';
import { folderWith } from '../../scripts/testing/folders';
import { testWith, toolsFor } from '../../scripts/testing/needs';

async function hintFor(name, bytes) {
  const { cases } = await check(
    folderWith({ 'a.transcript': 'Hi\n', [name]: bytes }),
    'a.transcript',
    name,
  );
  expect(cases[0].cause).toBe('build');
  return cases[0].hint;
}

for (const [name, tool] of Object.entries({
  'a.py': 'Python',
  'a.js': 'Node',
  'a.c': '(gcc|clang)',
}))
  testWith(...toolsFor(name))(`a failed build of ${name} names its tool's version`, async () => {
    const hint = await hintFor(name, 'int main() { oops oops }');
    expect(hint).toMatch(new RegExp(`It was tried with ${tool} \\d+\\.\\d+`));
    expect(hint).not.toContain('UTF-8');
  });

testWith('python3')('a name in another code page is blamed on the encoding', async () => {
  expect(await hintFor('a.py', Buffer.from('\xbc\xfd\xc0\xda = 1', 'latin1'))).toContain(
    'a.py is not saved as UTF-8',
  );
});
