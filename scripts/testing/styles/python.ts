import type { FolderContents } from '../folders';
import { always, onEight, type Style, type Styles } from './style';

const ASK = 'n = int(input("N? "))';
const BODY = `${ASK}\nprint("Got", n)`;
const py = (source: string, more: FolderContents = {}): Style => ({
  files: { 'main.py': source, ...more },
  takesShortcut: true,
});
const diving = (depth: string): string =>
  `import sys\ndef dive(left):\n    if left > 2: dive(left - 1)\n${ASK}\ndive(${depth})\nprint("Got", n)`;

export const PYTHON: Styles = {
  input: py(BODY),
  'lines of stdin': py(
    'import sys\nprint(end="N? ")\nfor line in sys.stdin:\n    print("Got", int(line))\n    break',
  ),
  'os.read': py('import os\nprint(end="N? ")\nprint("Got", int(os.read(0, 99)))'),
  'a file on stdin': py('print(end="N? ")\nprint("Got", int(open("/dev/stdin").readline()))'),
  'a patched module': py(`import math\n${ASK}\nprint("Got", n + (math.pi == 3))\nmath.pi = 3`),
  'a helper with state': py(
    `import helper\n${ASK}\nprint("Got", n + helper.runs)\nhelper.runs += 1`,
    { 'helper.py': 'runs = 0' },
  ),
  'a file beside itself': py(`open(__file__ + "x", "x")\n${BODY}`),
  'an edit of the same size': py(
    `f = open("data", "r+")\nassert f.read() == "a"\nf.seek(0)\nf.write("b")\n${BODY}`,
    { data: 'a' },
  ),
  finaliser: py(`class A:\n    def __del__(self): print("Got", n)\n${ASK}\na = A()`),
  atexit: py(`import atexit\n${ASK}\natexit.register(print, "Got", n)`),
  'a late thread': py(
    `import threading as t\n${ASK}\nt.Thread(target=lambda: (t.main_thread().join(), print("Got", n))).start()`,
  ),
  'a file left open': py(
    `def f(): exit()\n${ASK}\nout = open(1, "w")\nout.write(f"Got {n}\\n")\nf()`,
  ),
  'a file left open beside typing': py(
    `from typing import List\nclass A:\n    def f(self): pass\nall: List[A] = []\n${ASK}\nout = open(1, "w")\nout.write(f"Got {n}\\n")`,
  ),
  'a stdout of its own': py(`import sys
class Later:
    text = ""
    def write(self, text): self.text += text
    def flush(self):
        sys.__stdout__.write(self.text)
        self.text = ""
${ASK}
sys.stdout = Later()
print("Got", n)`),
  'os._exit': py(`import os, sys\n${BODY}\nsys.stdout.flush()\nos._exit(0)`),
  'an exit code': { ...py(`${BODY}\nexit(4 * (n == 8))`), ...onEight('exit-code') },
  'the whole stack': py(diving('1000')),
  'a call too many': { ...py(diving('1000 + (n == 8)')), ...onEight('crash') },
  'a limit of its own': py(diving('sys.setrecursionlimit(sys.getrecursionlimit() + 500) or 1500')),
  'a look at its names': py(`names = list(globals())
import os, sys
assert all(name[:2] == "__" for name in names) and __name__ == "__main__" and __loader__.path == __file__
assert sys.modules["__main__"].names is names and sys.argv == ["main.py"]
assert not any("goldenrun" in name for name in sys.modules) and "GOLDENRUN_TURNS" not in os.environ
${BODY}`),
  'its own fractions.py': py(`import fractions\n${ASK}\nprint("Got", fractions.same(n))`, {
    'fractions.py': 'def same(n): return n',
  }),
  'a name that hides a module': {
    files: { 'numbers.py': `import statistics\n${BODY}` },
    takesShortcut: true,
    ...always('crash'),
  },
  'an import in a string': {
    ...py(`import sys\n"""\nimport fractions\n"""\n${BODY}\nsys.modules["fractions"]`),
    ...always('crash'),
  },
  "an import from the project's root": {
    files: {
      'src/main.py': 'from src.asking import n\nprint("Got", n)',
      'src/asking.py': ASK,
      'README.md': '',
    },
    takesShortcut: true,
  },
};
