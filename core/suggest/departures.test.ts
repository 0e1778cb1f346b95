import { departuresOf, RISK } from './departures';

const linesOf = (texts: string[]) => texts.map((text) => ({ place: '', text }));

test.each([
  [['12', '40'], ['20'], undefined],
  [['12', '40'], [], { what: 'nothing', risk: RISK.broken }],
  [['12', '40'], ['12', '40'], { what: 'a second line', risk: RISK.high }],
  [['12', '40'], ['4000000000'], { what: 'a number too large for an int', risk: RISK.broken }],
  [['12', '9000000000'], ['4000000000'], undefined],
  [['2 5 7', '3 2 5 7'], ['3 5 7'], { what: 'a wrong count', risk: RISK.broken }],
])('beside the goldens %j, %j departs by %j', (goldens, typed, riskiest) => {
  const known = goldens.map((text) => linesOf([text]));
  expect(departuresOf(linesOf(typed), known)[0]).toEqual(riskiest);
});
