import fc from 'fast-check';
import { parseField, parseTournament } from './parse';
import { newElo, playTournament, predictField } from './rules';

test.each([
  ['1200-W1000', [1206, 993]],
  ['1350-L1224', [1333, 1240]],
  ['1350-L1500-W1200-L1480-W1415-L1520', [1348, 1507, 1192, 1487, 1399, 1527]],
  ['1000-W1000', [1012, 987]],
  ['5-L5', [-7, 17]],
])('%s gives %j', (line, ratings) => {
  expect(playTournament(parseTournament(line))).toEqual(ratings);
});

test("the handout's prediction", () => {
  expect(predictField(parseField('600-1200-400-800-1350'))).toEqual([
    { elo: 400, gain: 24, loss: 7 },
    { elo: 1350, gain: 7, loss: 25 },
  ]);
});

const rating = fc.integer({ min: 26, max: 4000 });

test('a match loses at most one point in total', () => {
  const property = fc.property(rating, rating, (winner, loser) => {
    const lost = winner + loser - newElo(winner, loser, true) - newElo(loser, winner, false);
    expect([0, 1]).toContain(lost);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a prediction is the best and the worst of all matches against the others', () => {
  const property = fc.property(fc.array(rating, { minLength: 2 }), (field) => {
    const byHand = [Math.min(...field), Math.max(...field)].map((elo) => {
      const others = field.toSpliced(field.indexOf(elo), 1);
      const gain = Math.max(...others.map((other) => newElo(elo, other, true) - elo));
      const loss = Math.max(...others.map((other) => elo - newElo(elo, other, false)));
      return { elo, gain, loss };
    });
    expect(predictField(field)).toEqual(byHand);
  });
  fc.assert(property, { seed: 1 });
});
