import { casesOf } from '../../../scripts/testing/scripted';
import { sourceOf } from '../../judge/source';
import { languageOf } from '../../languages/languages';
import { doubtsInSource } from './drift';

function doubted(file, text, cases = casesOf(['Hi'])) {
  const source = sourceOf(new Map([[file, text]]), languageOf(file).traits);
  return doubtsInSource(source, cases).map((doubt) =>
    /:(\d+): .*?(date|order)/.exec(doubt).slice(1).join(' '),
  );
}

test.each([
  ['a.py', 'import datetime\nprint(datetime.date.today().year - born)', '2 date'],
  ['a.py', 'print(datetime.datetime.now().year)', '1 date'],
  ['a.py', 'print(time.strftime("%A"))', '1 date'],
  ['a.py', 'print(f"Age: {time.localtime().tm_year - born}")', '1 date'],
  ['A.java', 'int age = LocalDate.now().getYear() - born;', '1 date'],
  ['A.java', 'Calendar.getInstance().get(Calendar.YEAR)', '1 date'],
  ['a.c', 'struct tm *today = localtime(&now);', '1 date'],
  ['a.js', 'console.log(new Date().getFullYear() - born);', '1 date'],
  ['a.ts', 'const today: Date = new Date();', '1 date'],
  ['a.py', 'print("Different:", *set(map(int, input().split())))', '1 order'],
  ['a.py', '\nseen = set()\nfor n in seen:\n    print(n)', '2 order'],
  [
    'A.java',
    'Set<String> s = new HashSet<>();\nfor (String w : s) System.out.print(w);',
    '1 order',
  ],
  ['A.java', 'var m = new HashMap<String, Integer>(); System.out.println("All: " + m);', '1 order'],
  ['a.cpp', 'unordered_map<string, int> m; for (auto &p : m) { cout << p.first; }', '1 order'],
])('in %s, %j is doubted', (file, text, doubt) => {
  expect(doubted(file, text)).toEqual([doubt]);
});

test.each([
  ['a.py', '# date.today()\nprint("datetime.now()", day.strftime("%A"))'],
  ['a.py', 'random.seed(time.time())'],
  ['a.c', 'srand(time(NULL));'],
  ['a.js', 'const started = Date.now(), day = new Date(2020, 1, 1);'],
  ['a.py', 'print(*sorted(set(words)), len(set(words)))'],
  ['a.py', 'words = set(line)\nwords = sorted(words)\nprint(words)'],
  ['A.java', 's = new HashSet<>(); System.out.println(s.size() + " " + new TreeSet<>(s));'],
  ['A.java', 'm = new HashMap<>(); for (int v : m.values()) sum += v; System.out.println(sum);'],
  ['A.java', 's = new LinkedHashSet<>(); System.out.println(s);'],
])('in %s, %j is not', (file, text) => {
  expect(doubted(file, text)).toEqual([]);
});

test('the advice, once taken, is not given again', () => {
  const cases = casesOf(['Age: {any}'], { settings: { ignoreLineOrder: true } });
  expect(doubted('a.py', 'for n in set(date.today().timetuple()): print(n)', cases)).toEqual([]);
});
