// A small assignment that tests write solutions to, and faults to plant in one.

export const GREETING = `Name? [Ada]
Age? [35]
Hello, Ada! It's a fine day.

Half your age is 17.5
`;

export const GREETING_PY = `name = input("Name? ")
age = int(input("Age? "))
print(f"Hello, {name}! It's a fine day.")
print()
print("Half your age is", age / 2)
`;

const END = 'age / 2)\n';

/** The cause, the text to replace and with what, the golden's line, and a part of the hint. */
export const FAULTS: [string, string, string, number, string][] = [
  ['trailing-space', 'day."', 'day. "', 3, '1 space too many'],
  ['trailing-space', '"Age? "', '"Age?"', 2, 'prompt should end with 1 space more'],
  ['spacing', 'Hello, ', 'Hello,  ', 3, '2 spaces before'],
  ['spacing', 'age is"', 'age\\tis"', 5, 'You print tabs, and the sample has none'],
  ['blank-line', 'print()\n', '', 4, 'a blank line here that you do not print'],
  ['blank-line', END, `${END}print()`, 5, 'blank line at the very end'],
  ['final-newline', END, 'age / 2, end="")', 5, 'no newline'],
  ['line-ending', 'day."', 'day.\\r"', 3, 'carriage return'],
  ['prompt-newline', '"Age? "', '"Age?\\n"', 2, 'out of the prompt'],
  ['lookalike-character', "It's", 'It’s', 3, 'a curly apostrophe (U+2019)'],
  ['lookalike-character', 'Hello', 'Hellо', 3, 'the Cyrillic letter о'],
  ['letter-case', 'Half', 'half', 5, '"h" where "H"'],
  ['spelling', 'fine', 'fnie', 3, '"fnie" where "fine"'],
  ['number', 'age / 2', 'age // 2', 5, 'divides with //'],
  ['number-format', 'age / 2', 'f"{age / 2:.2f}"', 5, 'write it as 17.5, not 17.50'],
  ['extra-output', 'print(f', 'print("debug", age)\nprint(f', 3, '1 extra line'],
  [
    'extra-output',
    'age = int(input("Age? "))',
    'print("Age? ")\nprint("Thanks")\nage = int(input())',
    2,
    'should wait for input',
  ],
  [
    'other',
    'print(f',
    'print("\\nGoodbye for now.")\nexit()\nprint(f',
    3,
    '2 lines where the sample has 3',
  ],
  ['missing-output', 'print("Half your age is", age / 2)', '', 5, 'more is expected'],
  ['other', "Hello, {name}! It's a fine day.", 'Go away.', 3, 'You print "Go away"'],
  [
    'read-before-prompt',
    'input("Name? ")',
    'input()\nprint("Name? ", end="")',
    1,
    'Print it first',
  ],
  ['wants-more-input', END, `${END}input()`, 5, 'everything has been typed'],
  ['unread-input', 'int(input("Age? "))', 'exit()', 2, 'starting with "35"'],
  ['crash', 'age / 2', 'age / 0', 5, 'divided by zero'],
  ['exit-code', END, `${END}exit(3)`, 5, 'code 3 instead of 0'],
  ['output-limit', 'print()', 'while True: print("x" * 999)', 4, 'prints without end'],
];
