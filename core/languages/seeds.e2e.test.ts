import { buildToGrade, closeBuilds, runOnce } from '../../scripts/testing/building';
import { testWith, toolsFor } from '../../scripts/testing/needs';

/** The first outputs of the seed "1". Stored goldens depend on them, so they never change. */
const STREAM = [1633038909, 160540759, 1471743992, 3967495683, 745707440, 2986478201];
const below = (n, index) => Math.floor((STREAM[index] / 2 ** 32) * n);
const ROLLS = STREAM.map((_, index) => below(100, index) + 1);

const py = (body) => ({ 'a.py': `import random, time\n${body}` });
const java = (body) => ({
  'A.java': `import java.util.*; import java.util.concurrent.*;
    class A { static void print(Object... all) { for (Object each : all) System.out.println(each); }
    public static void main(String[] args) { ${body} } }`,
});
const numbersIn = ({ output }) => output.match(/\d+/g).map(Number);
const usesIn = ({ seedUse = {} }) => Object.keys(seedUse).sort();

/** [what, its files, the numbers that it prints, what it does with our stream] */
const PROGRAMS = [
  ['the stream', py('for _ in range(6): print(int(random.random() * 2 ** 32))'), STREAM],
  [
    'the stream',
    java('for (int i = 0; i < 6; i++) print((long) (Math.random() * 0x1p32));'),
    STREAM,
  ],
  [
    'the stream',
    { 'a.js': 'for (let i = 0; i < 6; i++) console.log(Math.random() * 2 ** 32);' },
    STREAM,
  ],
  [
    'each way to roll',
    py(`print(random.randint(1, 100), random.randrange(100) + 1, random.choice(range(1, 101)))
print(int(random.uniform(1, 101)), random.Random().randint(1, 100), *random.choices(range(1, 101)))`),
    ROLLS,
  ],
  [
    'each way to roll',
    java(`java.util.function.Supplier<Random> maker = Random::new;
      print(new Random().nextInt(100) + 1, ThreadLocalRandom.current().nextInt(1, 101), (int) (maker.get().nextDouble() * 100) + 1);
      print(ThreadLocalRandom.current().nextLong(100) + 1, new Random().ints(1, 1, 101).sum(), (int) ThreadLocalRandom.current().nextDouble(1, 101));`),
    ROLLS,
  ],
  [
    'a late import',
    { 'a.py': 'pass\nfrom random import randint\nprint(randint(1, 100))' },
    ROLLS.slice(0, 1),
  ],
  ['a shuffle', py('all = [1, 2, 3, 4, 5]\nrandom.shuffle(all)\nprint(all)'), [4, 3, 5, 1, 2]],
  [
    'a shuffle',
    java('List<Integer> all = Arrays.asList(1, 2, 3, 4, 5); Collections.shuffle(all); print(all);'),
    [4, 3, 5, 1, 2],
  ],
  [
    'a seed from the clock',
    py(
      'for seed in None, time.time(), time.time_ns():\n    random.seed(seed)\n    print(random.randint(1, 100))',
    ),
    ROLLS.slice(0, 3),
  ],
  [
    'a seed from the clock',
    java(`for (int i = 0; i < 2; i++) print(new Random(System.currentTimeMillis()).nextInt(100) + 1);
      print(new Random(System.nanoTime()).nextInt(100) + 1);`),
    ROLLS.slice(0, 3),
  ],
  [
    'whole seconds, with a line typed before the third',
    py(
      'for n in range(3):\n    if n == 2: input()\n    random.seed(int(time.time()))\n    print(random.randint(1, 100))',
    ),
    [ROLLS[0], ROLLS[0], ROLLS[1]],
  ],
  [
    'whole seconds, with a line typed before the third',
    java(`for (int n = 0; n < 3; n++) { if (n == 2) new Scanner(System.in).nextLine();
      print(new Random(System.currentTimeMillis() / 1000).nextInt(100) + 1); }`),
    [ROLLS[0], ROLLS[0], ROLLS[1]],
  ],
  [
    'a constant seed',
    py('random.seed(42)\nprint(random.randint(1, 100), random.Random(42).randint(1, 100))'),
    [82, 82],
    ['own-seed'],
  ],
  [
    'a constant seed',
    java(
      'Random late = new Random(); late.setSeed(42); print(new Random(42).nextInt(100), late.nextInt(100));',
    ),
    [30, 30],
    ['own-seed'],
  ],
  ['a wide draw', py('print(random.randrange(2 ** 33))'), [2 * STREAM[0]], ['drew', 'wide-draw']],
  [
    'a wide draw',
    java('print(ThreadLocalRandom.current().nextLong(1L << 33));'),
    [2 * STREAM[0]],
    ['drew', 'wide-draw'],
  ],
  [
    'a saved state',
    py(
      'saved = random.getstate()\nfirst = random.random()\nrandom.setstate(saved)\nprint(int(first == random.random()))',
    ),
    [1],
  ],
];

afterAll(closeBuilds);

for (const [title, files, numbers, uses = ['drew']] of PROGRAMS) {
  const [name] = Object.keys(files);
  testWith('bwrap', ...toolsFor(name))(`${name} under a seed: ${title}`, async () => {
    const program = await buildToGrade(files);
    expect(Boolean(program.withoutShortcut)).toBe(name !== 'a.js');
    // The second run finds a process that has drawn before. A fresh one differs only in how it tells us.
    const fresh =
      title === 'the stream' || uses.length > 1 ? [program.withoutShortcut ?? program] : [];
    for (const each of [program, program, ...fresh]) {
      const run = await runOnce(each, ['\n'], '1');
      expect({ numbers: numbersIn(run), uses: usesIn(run) }).toEqual({ numbers, uses });
    }
  });
}

for (const [, files] of PROGRAMS.slice(0, 3)) {
  const [name] = Object.keys(files);
  testWith('bwrap', ...toolsFor(name))(
    `${name} is random again in a case with no seed`,
    async () => {
      const program = await buildToGrade(files);
      const runs = [];
      for (const seed of ['1', '2', undefined, undefined])
        runs.push(await runOnce(program, [], seed));
      expect(new Set(runs.map(({ output }) => output)).size).toBe(4);
      expect(runs.map(usesIn)).toEqual([['drew'], ['drew'], [], []]);
    },
  );
}
