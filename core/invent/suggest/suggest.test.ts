import { AS_PAIR, casesOf } from '../../../scripts/testing/scripted';
import { suiteParts } from '../../check/parts';
import { Runner } from '../../check/runner';
import { hang, scriptedPlayer } from '../../check/scripted-player';
import { runInProcess } from '../../judge/draws/in-process';
import { isVisible } from '../../judge/golden';
import { formatDialogue, formatTranscript } from '../../judge/transcript/format';
import { chooseForVariety } from './choose';
import { expose } from './expose';
import { inventFromModel } from './from-model';
import { inventFromReference } from './from-reference';
import { keepTrue } from './offers';

const INVENTING = { runs: 60, seed: '1', jobs: 1 };

/** A golden of `model` for each of `inputs`, whose lines are joined by `|`. */
function suiteOf(model, inputs, { metas = [], ...circumstances } = {}) {
  const texts = inputs.map((typed, at) => {
    const lines = typed.split('|').map((line) => ({ text: `${line}\n` }));
    return formatTranscript(metas[at] ?? {}, runInProcess({ name: '', run: model }, {}, lines));
  });
  return casesOf(texts, circumstances);
}

async function offerOf(model, cases, runs = INVENTING.runs) {
  const runner = new Runner(scriptedPlayer(model));
  const suggestions = await inventFromModel(runner, cases, { ...INVENTING, runs });
  return { part: suiteParts(cases)[0], suggestions };
}

const textsOf = (suggestions) =>
  suggestions.map(({ testCase }) => formatDialogue(testCase.golden).join('\n'));

async function suggested(model, inputs, runs) {
  const { suggestions } = await offerOf(model, suiteOf(model, inputs), runs);
  return textsOf(chooseForVariety(suggestions));
}

/** How many of the class the suite lets through, and whom the chosen cases fail. */
async function exposed(offer, programs) {
  const entrants = Object.entries(programs).map(([name, script]) => ({
    names: [name],
    open: async () => async () => new Runner(scriptedPlayer(script)),
  }));
  const withProgress = (_, work) => work(() => undefined);
  const { passing, chosen } = await expose(entrants, [offer], { jobs: 1, withProgress });
  return { passing, failed: [...new Set([...chosen.values()].flat())].sort() };
}

const ofThree = (reply) =>
  function* (io) {
    const numbers = [];
    while (numbers.length < 3) numbers.push(Number(yield* io.askLine('N? ')));
    io.println(reply(...numbers));
  };
const middle = (...numbers) => numbers.sort((a, b) => a - b)[1];
const forgettingTies = (a, b, c) =>
  (b < a && a < c) || (c < a && a < b) ? a : (a < b && b < c) || (c < b && b < a) ? b : c;
const MEDIAN = ofThree((...numbers) => `Median: ${middle(...numbers)}`);
const MEDIANS = ['1|2|3', '9|4|6', '7|8|5'];

describe('with a class', () => {
  test('it exposes those who pass the suite and are wrong, or hang', async () => {
    const hanging = ofThree((...all) =>
      new Set(all).size < 3 ? hang() : `Median: ${middle(...all)}`,
    );
    const found = await exposed(await offerOf(MEDIAN, suiteOf(MEDIAN, MEDIANS)), {
      right: MEDIAN,
      ties: ofThree((...numbers) => `Median: ${forgettingTies(...numbers)}`),
      failing: ofThree((a) => `Median: ${a}`),
      hangs: hanging,
      hangsToo: hanging,
      alwaysHangs: ofThree(hang),
    });
    expect(found).toEqual({ passing: 4, failed: ['hangs', 'hangsToo', 'ties'] });
  });

  test.each([
    [0.9, { passing: 2, failed: ['ties'] }],
    [0, { passing: 0, failed: [] }],
  ])('with a credit of %d, wording hides no fault and is none', async (credit, found) => {
    const cases = suiteOf(MEDIAN, MEDIANS, { settings: { presentationCredit: credit } });
    const programs = {
      worded: ofThree((...numbers) => `median = ${middle(...numbers)}`),
      ties: ofThree((...numbers) => `median = ${forgettingTies(...numbers)}`),
    };
    expect(await exposed(await offerOf(MEDIAN, cases), programs)).toEqual(found);
  });

  test('it finds its way through a menu that asks again', async () => {
    const bank = (isTooMuch, deposit) =>
      function* (io) {
        let balance = 0;
        for (;;) {
          const choice = yield* io.askLine('d, w or q? ');
          if (choice === 'q') return io.println(`Balance: ${balance}`);
          if (choice === 'd') balance = deposit(balance, Number(yield* io.askLine('Deposit? ')));
          while (choice === 'w') {
            const amount = Number(yield* io.askLine('Withdraw? '));
            if (!isTooMuch(amount, balance)) {
              balance -= amount;
              break;
            }
            io.println('Too much.');
          }
        }
      };
    const [over, add] = [(a, b) => a > b, (a, b) => a + b];
    const model = bank(over, add);
    const offer = await offerOf(model, suiteOf(model, ['d|50|q', 'd|80|w|90|30|q']), 200);
    const programs = { edge: bank((a, b) => a >= b, add), twice: bank(over, (_, b) => b) };
    expect((await exposed(offer, programs)).failed).toEqual(['edge', 'twice']);
  });

  test('at a numbered menu it joins turns, and types a word where the model asks again', async () => {
    const menu = (forgets, trusts) =>
      function* (io) {
        let total = 9;
        for (;;) {
          const choice = yield* io.askLine('Choice? ');
          if (choice === '4') return;
          if (!/^\d+$/.test(choice)) io.println(trusts ? 'NaN' : 'Type a number.');
          if (choice === '1') io.println(`Total: ${total}`);
          if (choice === '2') total -= Number(yield* io.askLine('Take? ')) * Number(!forgets);
        }
      };
    // By chance, each golden's first number says how many follow.
    const offer = await offerOf(menu(), suiteOf(menu(), ['1|4', '2|5|4']), 80);
    const programs = { forgets: menu(true), trusts: menu(false, true) };
    expect((await exposed(offer, programs)).failed).toEqual(['forgets', 'trusts']);
  });

  test('under "match: answers" a case gets its own, and other words fail nobody', async () => {
    const metas = [{ answers: ['2'] }, { answers: ['6'] }];
    const cases = suiteOf(MEDIAN, MEDIANS.slice(0, 2), { metas, settings: { match: 'answers' } });
    const offer = await offerOf(MEDIAN, cases);
    for (const { golden } of offer.suggestions.map(({ testCase }) => testCase))
      expect(golden.output).toContain(`Median: ${golden.answers}\n`);
    const programs = {
      worded: ofThree((...numbers) => `The middle one is ${middle(...numbers)}`),
      ties: ofThree((...numbers) => `${forgettingTies(...numbers)}`),
    };
    expect(await exposed(offer, programs)).toEqual({ passing: 2, failed: ['ties'] });
  });

  test.each(['exact', 'answers'])(
    'a pair is judged by its own text, with match %s',
    async (match) => {
      const printing = (reply) =>
        function* (io) {
          io.println(`${reply(Number(yield* io.askLine('')))}`);
        };
      const model = printing((n) => 2 * n);
      const cases = suiteOf(model, ['4'], { golden: AS_PAIR, settings: { match } });
      const programs = { right: model, square: printing((n) => (n * n) / 2) };
      expect((await exposed(await offerOf(model, cases), programs)).failed).toEqual(['square']);
    },
  );
});

describe('without a class', () => {
  test("it picks at most ten cases, among them the model's boundary", async () => {
    const texts = await suggested(
      function* (io) {
        io.println(Number(yield* io.askLine('Mark? ')) >= 57 ? 'Pass' : 'Fail');
      },
      ['20', '90'],
      100,
    );
    expect(texts.length).toBeLessThanOrEqual(10);
    expect(texts).toContain('Mark? [57]\nPass');
  });

  test('it reaches each message that one changed value can', async () => {
    function* shop(io) {
      let stock = 0;
      for (;;) {
        const choice = yield* io.askLine('Choice: ');
        if (choice === '3') return;
        if (choice === '1') {
          const amount = Number(yield* io.askLine('Add: '));
          if (Number.isNaN(amount)) io.println('That is no number.');
          else if (amount <= 0) io.println('An amount must be positive.');
          else if (amount > 5000) io.println('The shelf is too small.');
          else stock += amount;
        } else if (choice === '2') {
          const name = yield* io.askLine('Name: ');
          if (name === '') io.println('A name is needed.');
          else io.println(name === 'all' ? 'Everything is gone.' : `Left: ${stock}`);
        } else io.println(choice === '8' ? 'You found the secret.' : 'Invalid choice!');
      }
    }
    const text = (await suggested(shop, ['1|20|2|pens|3', '2|cups|3'], 200)).join('\n');
    const messages = /no number|positive|too small|is needed|is gone|secret|Invalid/g;
    expect(new Set(text.match(messages)).size).toBe(7);
  });

  function* squaring(io) {
    io.println(`${Number(yield* io.askLine('')) ** 2}`);
  }
  function* refusing(io) {
    io.println((yield* io.askLine('')).startsWith('-') ? 'Refused' : 'Taken');
  }
  function* branching(io) {
    let n = Number(yield* io.askLine(''));
    if (n < 0) n = -n;
    io.println(`${n * 2}`);
  }

  test.each([
    ['nothing for it', squaring, ['3', '7'], false],
    ['a message', refusing, ['3', '7'], true],
    ['a branch', branching, ['3', '7'], true],
    ['a choice of numbers', MEDIAN, MEDIANS, true],
  ])('a negative number, where the model has %s', async (_, model, inputs, isOffered) => {
    expect((await suggested(model, inputs)).join().includes('[-')).toBe(isOffered);
  });

  test('an input on which the model crashes, hangs or does not repeat itself is dropped', async () => {
    let runs = 0;
    function* model(io) {
      const n = Number(yield* io.askLine(''));
      if (n % 2 === 0) throw new Error();
      if (n === 5) hang();
      io.println(`${n === 1 ? ++runs : n}`);
    }
    const { suggestions } = await offerOf(model, suiteOf(model, ['3', '7']));
    expect(suggestions).not.toEqual([]);
    expect(textsOf(suggestions).join()).not.toMatch(/\[(1|5|\d*[02468])\]/);
  });

  test("a case made from a hidden golden's lines is hidden", async () => {
    function* model(io) {
      io.println(`${(yield* io.askLine('')).length}`);
    }
    const metas = [{}, { visibility: 'hidden' }];
    const { suggestions } = await offerOf(
      model,
      suiteOf(model, ['abc', 'Zyzzyva Zyzzyva'], { metas }),
    );
    const telling = suggestions.filter((each) => /yzz|zyv/.test(textsOf([each])));
    expect(telling).not.toEqual([]);
    expect(telling.filter(({ testCase }) => isVisible(testCase))).toEqual([]);
  });

  test('a case that holds only under a shortcut is not kept', async () => {
    const offer = await offerOf(squaring, suiteOf(squaring, ['3', '7']));
    const model = new Runner({
      ...scriptedPlayer(squaring),
      withoutShortcut: scriptedPlayer(branching),
    });
    const kept = await keepTrue(offer.suggestions, [{ ...offer, model }], 1);
    expect(textsOf(kept).filter((text) => text !== '[0]\n0')).toEqual(['[2]\n4']);
  });
});

describe('a reference', () => {
  function suggestedBy(run) {
    const [blank] = casesOf(['---\n---\n']);
    const reference = { program: { name: 'game', random: true, run } };
    return textsOf(chooseForVariety(inventFromReference([{ ...blank, reference }], INVENTING)));
  }

  test('gives goldens that reach each of its lines', () => {
    const text = suggestedBy(function* (io) {
      while ((yield* io.askLine('Call? ', { valid: ['h'], invalid: ['x'] })) !== 'h')
        io.println('Type h.');
      io.println(io.random.draw(20) ? 'You lose.' : 'You win.');
    }).join();
    for (const line of ['Type h.', 'You lose.', 'You win.']) expect(text).toContain(line);
  });

  test('needs no case for each row of a board', () => {
    const texts = suggestedBy(function* (io) {
      yield* [];
      io.println([1, 2, 3, 4].map(() => ['ace', 'king', 'jack'][io.random.draw(3)]).join(' | '));
    });
    expect(texts).toHaveLength(1);
  });
});
