// Code that is right on a student's machine. `npm run test:toolchains` runs these with other JDKs.
import { GOT_SUITE, expectSeenToWait, gradeHandIns } from '../../../scripts/testing/classroom';
import { zipOf } from '../../../scripts/testing/grading';
import { testWith } from '../../../scripts/testing/needs';

const BODY =
  'System.out.print("N? "); System.out.println("Got " + new java.util.Scanner(System.in).next());';
const java = (body = BODY, head = 'public static void main(String[] args) throws Exception') =>
  `import java.io.*;\npublic class A { // Café\n${head} { ${body} } }`;

/** Only the case that types 8 is German. */
const IN_LOCALE = `System.out.print("N? "); int n = new java.util.Scanner(System.in).nextInt();
  if (String.format("%.1f", 0.5).equals(n == 8 ? "0,5" : "0.5")) System.out.println("Got " + n);`;

const HAND_INS = {
  'a locale, in a JVM of its own': { 'A.java': java(`new File("x").exists(); ${IN_LOCALE}`) },
  'a console, in an instance main': {
    'A.java': java(
      'Console c = System.console(); c.printf("Got %s%n", new String(c.readPassword("N? ")));',
      'void main()',
    ),
  },
  'a compact file, with classes from all over java.base': {
    'A.java': `import static java.lang.IO.println;
      void main() throws Exception {
        var all = new ConcurrentLinkedDeque<String>(List.of(IO.readln("N? ")));
        TimeUnit.MILLISECONDS.sleep(new AtomicInteger(1).get() + StandardCharsets.UTF_8.hashCode() % 1);
        println("Got " + all.peek());
      } // The end.`,
  },
  'import module, and IO in two packages': {
    'app/A.java':
      'package app;\nimport module java.base;\nclass A { void main() { List.of(util.Talk.ask()).forEach(IO::println); } }',
    'util/Talk.java':
      'package util; public class Talk { public static String ask() { return "Got " + IO.readln("N? "); } }',
  },
  'an own class IO, beside a broken draft': {
    'A.java': java('IO.print();'),
    'IO.java': `class IO { static void print() { ${BODY} } }`,
    'Draft.java': 'class IO { oops',
  },
  'another file name, with a BOM and CRLF': {
    'lab-1.JAVA': `\uFEFF${java().replaceAll('\n', '\r\n')}`,
  },
  'named like a test, in Windows-1252': {
    'ATest.java': Buffer.from(java().replace('class A', 'class ATest'), 'latin1'),
    'Main.java': 'class Main { public static void main(String[] a) {} }',
  },
  'an IDE project, beside a test that cannot compile': {
    'p.zip': zipOf({
      'p/src/edu/A.java': `package edu; ${java(
        `${BODY.replace('"Got "', 'new BufferedReader(new FileReader("data\\\\Label.txt")).readLine()')} System.exit(0);`,
      )}`,
      'p/data/label.txt': 'Got ',
      'p/test/ATest.java': 'import org.junit.Test; class ATest {}',
    }),
  },
};

testWith('bwrap', 'javac')(
  'every right hand-in gets full marks, and a slip is quoted',
  async () => {
    const suite = {
      ...GOT_SUITE,
      'suite/b.transcript': '---\nlocale: de-DE\n---\nN? [8]\nGot 8\n',
    };
    const slip = { 'A.java': 'void main(Strng[] args) {}' };
    const { marks, feedbackFor } = await gradeHandIns({ ...HAND_INS, slip }, { suite });
    expect(Object.keys(marks)).toHaveLength(Object.keys(HAND_INS).length + 1);
    expect(Object.entries(marks).filter(([, mark]) => mark !== 'full')).toEqual([
      ['slip', 'build'],
    ]);
    expect(feedbackFor('slip')).toMatch(
      /Java\s\d+[^]*\| void main\(Strng\[\] args\) \{\}\n +\| {11}\^/,
    );
  },
);

testWith('javac')('a program is seen to wait without /proc', () =>
  // A file keeps it out of a warm JVM.
  expectSeenToWait({ 'A.java': java(`new File("x").exists(); ${BODY}`) }),
);
