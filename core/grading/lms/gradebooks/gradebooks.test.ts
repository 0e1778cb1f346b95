import { join } from 'node:path';
import { folderWith } from '../../../../scripts/testing/folders';
import { openGradebook } from '../gradebook';

/** Each `~` in a book is a cell that should get 1.5, and starts out empty. */
function open(book, students, options = {}) {
  const file = join(folderWith({ book: book.replaceAll('~', '') }), 'book');
  const gradebook = openGradebook({ file, students, maxScore: 2, ...options });
  const filled = String(gradebook.fill(new Map(students.map((student) => [student, 1.5]))).bytes);
  return { ...gradebook, filled };
}

/** Brightspace's import takes no names. */
const asImported = (book) =>
  book.startsWith('OrgDefinedId') ? book.replace(/^([^,]*,[^,]*),[^,]*,[^,]*/gm, '$1') : book;

const from = (idFrom, name, id, more = {}) => ({ name, id, idFrom, ...more });

const MOODLE = `Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Last modified (grade)"
"Participant 101","Example One",one@example.edu,Submitted,~,2.00,-
"Participant 102","Example Two",two@example.edu,"No submission",,2.00,-
`;
const GERMAN = `ID;Vollständiger Name;Status;Gruppe;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)
Teilnehmer/in101;Example One;Abgegeben;Team: A;~;2,00;-
Teilnehmer/in102;Example Two;Abgegeben;Team B;;2,00;-
Teilnehmer/in103;Example Three;Abgegeben;Team: A;~;2,00;-
`;
const BLACKBOARD = `\uFEFF"Last Name","First Name","Username","Student ID","Total [Total Pts: up to 2 Score] |1","Lab [A] [Total Pts: 2 Score] |2"
"One","Example","e_one","123","","~"
"Two","Example","one","124","","Needs Grading"
`;
const BRIGHTSPACE = `OrgDefinedId,Username,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:2 Weight:5>,End-of-Line Indicator
#9001,#user1,One,Example,~,#
#9002,#user2,Twin,Example,,#
#9003,#user3,Twin,Example,,#
`;
const CANVAS = `Student,ID,Section,Notes,Lab (9),Current Score
    Points Possible,,,,"1,000.00",(read only)
"One, Example",123,A,,~,
`;

test.each([
  ['Moodle, by number', MOODLE, from('moodle', 'Participant', '101')],
  ['Moodle, from a folder named by a login', MOODLE, { name: 'one' }],
  ['Moodle, from PrairieLearn', MOODLE, { name: 'x', email: 'ONE@example.edu' }],
  [
    "Moodle in German, for a group with a participant's number",
    GERMAN,
    from('moodle', 'Team A', '102'),
  ],
  [
    'Moodle in German, marked blind',
    GERMAN.replace(/.*103.*\n/, ''),
    from('moodle', 'Teilnehmerin', '101'),
  ],
  [
    'Moodle, for a group in an older version',
    GERMAN.replace(/.*103.*\n/, ''),
    from('moodle', 'Team A-Example One', '101'),
  ],
  ['Blackboard, by username', BLACKBOARD, from('blackboard', 'x', 'E_One')],
  [
    'Blackboard, with no receipt',
    BLACKBOARD,
    from('blackboard', 'one', 'one', { possibleIds: ['1_e_one', 'e_one', 'one'] }),
  ],
  ['Blackboard, by an id that lost its zeros', BLACKBOARD, { name: '00123' }],
  ['Blackboard, translated', BLACKBOARD.replace('Username', 'Gebruikersnaam'), { name: 'e_one' }],
  [
    "Brightspace, by name and not by the download's id",
    BRIGHTSPACE,
    from('brightspace', 'Example One', '9002'),
  ],
  ['Brightspace, from a folder named by an id', BRIGHTSPACE, { name: '9001' }],
  ['Canvas, with one assignment', CANVAS.replace('1,000', '2'), from('canvas', 'x', '123')],
])('%s', (_, book, student) => {
  expect(open(book, [student]).filled).toBe(asImported(book).replaceAll('~', '1.5'));
});

test.each([
  [
    'two rows of one name',
    BRIGHTSPACE,
    [from('brightspace', 'Example Twin', '1')],
    /same name.*user2.*user3/,
  ],
  [
    'two students of one name',
    BRIGHTSPACE,
    ['1', '2'].map((id) => from('brightspace', 'Example One', id)),
    /several.*user1/,
  ],
  [
    "an unknown group with a participant's number",
    GERMAN,
    [from('moodle', 'Team C', '102')],
    /not in the gradebook: Team C/,
  ],
  [
    'an unknown username with a known name',
    BLACKBOARD,
    [from('blackboard', 'Example One', 'x')],
    /not in the gradebook/,
  ],
])('%s: nothing is filled, and it is said', (_, book, students, warning) => {
  const { filled, warnings } = open(book, students);
  expect(filled).toBe(asImported(book).replaceAll('~', ''));
  expect(warnings).toContainEqual(expect.stringMatching(warning));
});

test('one of two namesakes may have handed in, so neither is absent', () => {
  expect(open(BRIGHTSPACE, [{ name: 'Example Twin' }]).absent).toEqual(['One, Example (user1)']);
});

test('another maximum is refused, until --scale-to says what full marks are', () => {
  const students = [{ name: '123' }];
  expect(() => open(CANVAS, students)).toThrow(/--scale-to 1000 .*\n.*--scale-to 2 /);
  expect(open(CANVAS, students, { scaleTo: 1000, maxScore: 7 })).toMatchObject({
    warnings: [],
    filled: CANVAS.replace('~', '214.29'),
  });
  expect(open(CANVAS, students, { scaleTo: 2 })).toMatchObject({
    warnings: [expect.stringContaining('out of 1000')],
    filled: CANVAS.replace('~', '1.5'),
  });
  for (const book of [MOODLE, GERMAN, BLACKBOARD, BRIGHTSPACE])
    expect(() => open(book, [], { maxScore: 3 })).toThrow('--scale-to 2 ');
});

test.each([
  ['rounded', '0.67', 2 / 3],
  ['0, for extra credit', '0.00', 2],
  ['not given', '', 2],
])('a maximum that is %s needs no scale', (_, max, maxScore) => {
  expect(open(CANVAS.replace('1,000.00', max), [{ name: '123' }], { maxScore }).warnings).toEqual(
    [],
  );
});

test.each([
  [CANVAS.replace('Notes', 'Essay (8)'), {}, 'one of:\n  Essay (8)\n  Lab (9)'],
  [CANVAS, { column: 'Current Score' }, 'Canvas works out'],
  [BLACKBOARD, { column: 'total' }, 'Blackboard works out'],
  [MOODLE.replace('Maximum Grade', 'Scale'), {}, 'on a scale'],
  [BRIGHTSPACE.replace('Last Name,First Name', 'A,B'), {}, 'with Last Name and First Name'],
])('a gradebook that cannot be filled is refused (%#)', (book, options, message) => {
  expect(() => open(book, [from('brightspace', 'x', '1')], options)).toThrow(message);
});

const IDS = (ann, bo, cy) => `Student,ID,SIS User ID,SIS Login ID,Lab (1)
Ann,517,1001,ann,${ann}
Bo,518,1002,bo,${bo}
Cy,1002,1003,cy,${cy}
`;

test.each([
  [['1001', '1002'], IDS(1.5, 1.5, ''), 'Its school ids fit the most'],
  [['517', '1002'], IDS(1.5, '', 1.5), 'Its ids fit the most'],
  [['1002'], IDS('', '', ''), 'school ids and ids fit equally many'],
])('folders named %j are matched by one column of ids', (names, filled, warning) => {
  const gradebook = open(
    IDS('', '', ''),
    names.map((name) => ({ name })),
  );
  expect(gradebook.filled).toBe(filled);
  expect(gradebook.warnings[0]).toContain(warning);
});

test("Brightspace's student number tells namesakes apart", () => {
  const { filled } = open(BRIGHTSPACE, [
    from('brightspace', 'Example Twin', '5', { code: '9003' }),
  ]);
  expect(filled).toMatch(/user2,,#\n.*user3,1\.5,#/);
});

const percentOf = (title) => BLACKBOARD.replace('2 Score] |2', `${title}] |2`);

test.each([
  [percentOf('2 Percentage'), {}],
  [percentOf('2 Percentage'), { scaleTo: 2 }],
  [percentOf('2 Percentage'), { scaleTo: 100 }],
  [percentOf('100 Percentage'), {}],
  [percentOf('2 Prozentsatz'), {}],
  [BLACKBOARD.replace('Needs Grading', '85.00%'), {}],
])('no points go into a column of percentages (%#)', (book, options) => {
  expect(() => open(book, [], options)).toThrow('shows percentages');
});

test('out of 100, points are percentages', () => {
  const book = percentOf('100 Percentage');
  expect(open(book, [{ name: 'e_one' }], { scaleTo: 100 }).filled).toBe(book.replace('~', '75'));
});

test("Canvas's N/A stays, and its student is named", () => {
  const book = IDS('N/A', '~', '');
  const { filled, warnings } = open(book, [{ name: 'ann' }, { name: 'bo' }]);
  expect(filled).toBe(IDS('N/A', 1.5, ''));
  expect(warnings).toContainEqual(expect.stringMatching(/not assigned.*: Ann \(517\)$/));
});

test('those whose 0 Moodle would skip are named', () => {
  const [one, two] = ['101', '102'].map((id) => from('moodle', 'x', id));
  const scores = new Map([
    [one, 2],
    [two, 0],
  ]);
  expect(open(MOODLE, [one, two]).fill(scores).warnings).toEqual([
    expect.stringMatching(/^Moodle.* 0.*: Example Two \(102\)$/),
  ]);
});

test("Brightspace's file keeps its ids and grade items, and nothing else", () => {
  const book = `Username,Email,Lab Points Grade,Lab Weighted Grade,Essay Points Grade,Calculated Final Grade Numerator,End-of-Line Indicator
#ann,ann@example.edu,~,3,7,9,#
`;
  expect(open(book, [{ name: 'ann' }], { column: 'Lab' }).filled).toBe(
    'Username,Lab Points Grade,Essay Points Grade,End-of-Line Indicator\n#ann,1.5,7,#\n',
  );
});

const LOGINS = ['a-lane', 'a-kim', 'kim', 'lane'];

test.each([
  [
    ['lab-1-a-lane', 'lab-1-kim'],
    ['a-lane', 'kim'],
  ],
  [
    ['lab-1-A-Lane', 'lab-1-joe-kim', 'lane'],
    ['a-lane', 'lane'],
  ],
  [
    ['sums-kim', 'sums-lane'],
    ['kim', 'lane'],
  ],
  [['lab1-kim'], ['kim']],
  [['mary-kim'], []],
  [['mary-kim', 'joe-lane'], []],
  [['lab-a-lane', 'lab-a-kim'], []],
  [[{ name: 'lab-a-lane', login: 'a-lane' }], ['a-lane']],
])("GitHub Classroom's folders %j fill the rows of %j", (folders, logins) => {
  const rows = LOGINS.map((login, at) => `Example ${at},${at + 1},${login},`);
  const { filled } = open(
    ['Student,ID,SIS Login ID,Lab (1)', ...rows].join('\n'),
    folders.map((name) => (typeof name === 'string' ? { name } : name)),
  );
  expect(LOGINS.filter((login) => filled.includes(`,${login},1.5`))).toEqual(logins);
});

test("what a cell holds is given in the suite's points", () => {
  const students = ['ann', 'bo', 'cy'].map((name) => ({ name }));
  const { heldBy } = open(IDS('25', '', 'EX'), students, { scaleTo: 100 });
  expect(students.map(heldBy)).toEqual([[0.5], [], []]);
});

test("a settled student's cell changes only if it is empty or holds an earlier score", () => {
  const students = ['ann', 'bo', 'cy'].map((name) => ({ name }));
  const { bytes, warnings } = open(IDS('0.00', '1', ''), students).fill(
    new Map(students.map((student) => [student, 2])),
    new Map(students.map((student) => [student, [0]])),
  );
  expect(String(bytes)).toBe(IDS(2, 1, 2));
  expect(warnings[1]).toContain('Bo (518) has 1, not 2');
});
