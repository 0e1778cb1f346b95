import { adaptForOlderJava, removeAdditions, takesCompactSource } from './compact-source';

const adapt = (text, isIoProvided = false) => adaptForOlderJava([['A.java', text]], isIoProvided);

/** The line that holds `word` as a message of javac's would quote it, once it is cleaned. */
function quote(text, word) {
  const line = adapt(text)[0][1]
    .split('\n')
    .find((each) => each.includes(word));
  return removeAdditions(`${line}\n${' '.repeat(line.lastIndexOf(word))}^\n`).split('\n', 2);
}

test.each([
  ['void main(Strng[] args) {}', 'Strng'],
  ['import java.utl.*; void main() { IO.println(x); }', 'utl'],
  ['import java.util.*; void main() { java.lang.IO.println(oops); } // Done.', 'oops'],
  ['package p; class A { void main() { IO.printn(); } }', 'printn'],
])('a message about %j quotes just that, with the caret in place', (text, word) => {
  expect(quote(text, word)).toEqual([text, `${' '.repeat(text.indexOf(word))}^`]);
});

test('an error in what was added points at the end of what was written', () => {
  expect(quote('void main() {', '}')).toEqual(['void main() {', `${' '.repeat(13)}^`]);
});

test('every line keeps its number', () => {
  const text = '// Lab 1\nimport module java.base;\n\nvoid main() {\n  IO.println();\n}\n// End';
  const lines = adapt(text)[0][1].split('\n');
  expect([lines.length, lines[4]]).toEqual([7, '  IO.println();']);
});

test.each([
  ['class A { /* IO.print */ String s = "import module x; java.lang.IO"; }', false],
  ['class IO {} class A { void main() { IO.print(); } }', false],
  ['import book.IO; class A { void main() { IO.print(); } }', false],
  ['class A { void main() { IO.print(); } }', true],
])('%j stays as it is', (text, isIoProvided) => {
  expect(adapt(text, isIoProvided)).toEqual([['A.java', text]]);
});

test.each([
  [17, [], false],
  [21, ['--enable-preview', '--release', '21'], false],
  [24, ['--enable-preview', '--release', '24'], true],
  [25, [], true],
  [25, ['--release', '17'], false],
])('whether JDK %d with %j takes a compact file by itself', (version, flags, expected) => {
  expect(takesCompactSource(version, flags)).toBe(expected);
});
