import { casesOf, runLike } from '../../scripts/testing/scripted';
import { judgeRun } from '../judge/outcome';
import { SWITCHES } from '../judge/transcript/settings';
import { comparisonOf } from './comparison';

function tolerancesFor(did) {
  const [testCase] = casesOf(['N? [1]\nSum: 3\nBye']);
  const { forgivenBy } = comparisonOf(testCase, judgeRun(testCase, runLike(did)));
  const namesIn = (set) => Object.keys(SWITCHES).filter((_, bit) => set & (1 << bit));
  return forgivenBy.map((set) => namesIn(set).sort().join(' and ')).sort();
}

test.each([
  ['N? [1]\nSum: 4\nBye', []],
  ['N? [1]\nsum: 3\nBye', ['ignoreCase']],
  ['N? [1]\nSum:  3\nBye', ['ignoreAllSpace', 'ignoreLineBreaks', 'ignoreSpaceChange']],
  ['N? [1]\nbye\nSum: 3', ['ignoreCase and ignoreLineOrder']],
  [
    'N? [1]\nSum:3\n\nBye',
    ['ignoreAllSpace and ignoreBlankLines', 'ignoreAllSpace and ignoreLineBreaks'],
  ],
  [
    'N? [1]\nSum:  3\n\nBye',
    [
      'ignoreAllSpace and ignoreBlankLines',
      'ignoreBlankLines and ignoreSpaceChange',
      'ignoreLineBreaks',
    ],
  ],
])('%j passes under the smallest sets %j', (did, sets) => {
  expect(tolerancesFor(did)).toEqual(sets);
});
