import { departuresOf, RISK } from './departures';

const linesOf = (texts: string[]) => texts.map((text) => ({ place: '', text }));

test.each([
  [['12', '40'], ['20'], undefined],
  [['12', '40'], [], { what: 'nothing', risk: RISK.broken }],
  [['12', '40'], ['12', '40'], { what: 'a second line', risk: RISK.high }],
  [['12', '40'], ['4000000000'], { what: 'a number too large for an int', risk: RISK.broken }],
  [['12', '9000000000'], ['4000000000'], undefined],
  [['-12', '40'], ['0'], { what: 'a zero', risk: RISK.low }],
  [['12', '40'], ['4001'], { what: 'a number a hundred times as large', risk: RISK.high }],
  [['"a b"', '"c"'], ['"a" b"'], { what: 'a lone quote', risk: RISK.broken }],
  [['(a b)', '(c)'], ['a (b)'], { what: 'no opening quote or bracket', risk: RISK.broken }],
  [['2 5 7', '3 2 5 7'], ['3 5 7'], { what: 'a wrong count', risk: RISK.broken }],
])('beside the goldens %j, %j departs by %j', (goldens, typed, riskiest) => {
  const known = goldens.map((text) => linesOf([text]));
  const [first] = departuresOf(linesOf(typed), known);
  expect(first && { what: first.what, risk: first.risk }).toEqual(riskiest);
});
