import { join } from 'node:path';
import { folderWith } from '../../../scripts/testing/folders';
import { openGradebook } from './gradebook';

const book = (score) => `Student,ID,SIS User ID,Section,Lab 1 (70),Lab 10 (71)
    Points Possible,,,,5.00,10.00
"Müller, Zoë",7,00123,"A ""early""",${score},=1+1
"Absent, Example",8,,A,3.00,
"Excused, Example",9,,A,EX,
`;
const [zoe, excused, stranger] = ['7', '9', '404'].map((id) => ({
  name: 'x',
  id,
  idFrom: 'canvas',
}));
const open = (content, column = 'Lab 1', students = [zoe, excused, stranger]) =>
  openGradebook({
    file: join(folderWith({ 'book.csv': content }), 'book.csv'),
    column,
    students,
    maxScore: 5,
  });
const SCORES = new Map([
  [zoe, 4.5],
  [excused, 1],
  [stranger, 1],
]);

const separatedBy = (mark) => (text) => text.replace(/,(?! )/g, mark);

test.each([
  ['by Canvas', (text) => text],
  ['with a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['in Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['in UTF-16 with tabs', (text) => Buffer.from(`\uFEFF${separatedBy('\t')(text)}`, 'utf16le')],
  ['with semicolons', separatedBy(';')],
  ['with decimal commas', (text) => separatedBy(';')(text).replace(/(?<=\d)\.(?=\d)/g, ',')],
  ['under a title', (text) => `Grades, by student\n\n${separatedBy(';')(text)}`],
  ['with a small id', (text) => text.replace(',ID,', ',id,')],
  ['with no last newline', (text) => text.trimEnd()],
])('saved %s, only the one cell changes', (_, save) => {
  const filled = open(save(book(''))).fill(SCORES).bytes;
  expect(filled.toString('latin1')).toBe(Buffer.from(save(book('4.5'))).toString('latin1'));
});

test('the column matches with its id too', () => {
  expect(String(open(book(''), 'Lab 1 (70)').fill(SCORES).bytes)).toBe(book('4.5'));
});

test('a folder may be named by a SIS id or by a name', () => {
  for (const student of [{ name: '00123' }, { name: 'zoe_muller' }, { name: 'Müller, Zoë' }]) {
    const filled = open(book(''), 'Lab 1', [student]).fill(new Map([[student, 2]])).bytes;
    expect(String(filled)).toBe(book('2'));
  }
});

test('students on one side only are named', () => {
  expect(open(book('')).warnings).toEqual([
    'Handed in, but not in the gradebook: x (404)',
    expect.stringMatching(/no submission.*: Absent, Example \(8\)$/),
    'Excused (left as EX): Excused, Example (9)',
  ]);
});

test('a wrong column or file is refused with the fix', () => {
  expect(() => open(book(''), 'Lab')).toThrow('one of:\n  Lab 1 (70)\n  Lab 10 (71)');
  expect(() => open(book('').replace(',ID,', ',id,'), 'id')).toThrow('no assignment column');
  expect(() => open('Name,Score\n')).toThrow('no ID column');
  expect(() => open('PK\x03\x04')).toThrow('Save it as CSV');
});
