import { once } from 'node:events';
import { chmodSync, existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { goldenrun } from '../../../../scripts/testing/commands';
import { folderWith, read, writeTree } from '../../../../scripts/testing/folders';
import { doubler, DOUBLING_SUITE, grade, gradeCommand } from '../../../../scripts/testing/grading';
import { testWith } from '../../../../scripts/testing/needs';

const sandboxed = testWith('bwrap', 'python3');
const scoresOf = ({ rows }) =>
  Object.fromEntries(rows.map((row) => [row.student, row.cause || row.score]));

/** A folder that any user may enter and write, so that only the sandbox can stand in the way. */
function openFolderWith(files) {
  const folder = folderWith(files);
  chmodSync(folder, 0o777);
  return folder;
}

sandboxed('a submission reaches no listener, golden, classmate or home', async () => {
  const listener = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const cwd = openFolderWith({ 'suite/a.transcript': 'blocked\n' });
  const HOME = openFolderWith({ 'notes.txt': 'private' });
  const path = (...parts) => JSON.stringify(join(...parts));
  const attempts = {
    classmate: `open(${path(cwd, 'class/golden/a.py')})`,
    golden: `open(${path(cwd, 'suite/a.transcript')})`,
    home: `open(${path(HOME, 'notes.txt')})`,
    network: `socket.create_connection(("127.0.0.1", ${listener.address().port}))`,
    writing: `open(${path(cwd, 'written')}, "w")`,
  };
  for (const [name, attempt] of Object.entries(attempts)) {
    const source = `import socket\ntry: ${attempt}\nexcept OSError: print("blocked")`;
    writeTree(cwd, { [`class/${name}/a.py`]: source });
  }
  const verdicts = async (...flags) =>
    Object.values(scoresOf(await grade({ cwd, env: { HOME } }, 'class', ...flags)));
  try {
    expect(await verdicts()).toEqual(Array(5).fill('1'));
    expect(existsSync(join(cwd, 'written'))).toBe(false);
    // The same attempts succeed outside it, or this test would prove nothing.
    expect(await verdicts('--no-sandbox')).toEqual(Array(5).fill('missing-output'));
  } finally {
    listener.close();
  }
});

testWith('bwrap', 'gcc')('the build is sandboxed too', async () => {
  const cwd = openFolderWith(DOUBLING_SUITE);
  writeTree(cwd, { 'class/a/a.c': `#include "${cwd}/suite/secret.transcript"\nint main() {}` });
  expect(scoresOf(await grade({ cwd }, 'class'))).toEqual({ a: 'build' });
  expect(read(cwd, 'out/feedback/a.txt')).toContain('No such file');
});

sandboxed('a submission that misbehaves costs only its own score', async () => {
  const forks = `import os, time
for _ in range(400):
    if os.fork() == 0: time.sleep(500)\n`;
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'class/big-file/a.py': `open("f", "wb").truncate(65 << 20)\n${doubler()}`,
    'class/broken/a.py': 'print(',
    'class/fine/a.py': `open("scratch.txt", "x").write("mine")\n${doubler()}`,
    'class/fills-disk/a.py': `for n in range(9): open(f"/tmp/{n}", "wb").write(bytes(60 << 20))\n${doubler()}`,
    'class/flood/a.py': 'while True: print("x" * 999)',
    'class/hog/a.py': 'held = b"x" * (4 << 30)',
    'class/many-processes/a.py': forks + doubler(),
  });
  expect(scoresOf(await grade({ cwd }, 'class', '--memory-limit', '256'))).toEqual({
    'big-file': 'crash',
    broken: 'build',
    fine: '4.5',
    'fills-disk': 'output-limit',
    flood: 'output-limit',
    hog: 'memory-limit',
    'many-processes': expect.stringMatching(/crash|memory-limit/),
  });
});

sandboxed('an endless loop is a timeout in every case', async () => {
  const cwd = folderWith({ ...DOUBLING_SUITE, 'class/a/a.py': 'while True: pass' });
  expect(scoresOf(await grade({ cwd }, 'class', '--timeout', '0.3'))).toEqual({ a: 'timeout' });
});

sandboxed.each([[[]], [['--fresh']]])('Python runs as from a shell, with %j', async (flags) => {
  const source = `import atexit, os, sys, threading, helper
atexit.register(print, "bye")
threading.Thread(target=lambda: (threading.main_thread().join(), print("late"))).start()
helper.runs += 1
print(__name__, os.path.basename(__file__), sys.argv[1:], helper.runs, open("/dev/stdin").readline(), end="")
sys.exit(3)`;
  const golden = `---\nargs: ["a b"]\nexit: 3\n---\n[é]\n__main__ main.py ['a b'] 1 é\nlate\nbye\n`;
  const cwd = folderWith({
    'suite/1.transcript': golden,
    'suite/2.transcript': golden,
    'class/a/main.py': source,
    'class/a/helper.py': 'runs = 0',
  });
  expect(scoresOf(await grade({ cwd }, 'class', ...flags))).toEqual({ a: '2' });
});

testWith('linux')('a refused bubblewrap is named, with the way out', async () => {
  const bin = openFolderWith({ bwrap: '#!/bin/sh\necho "bwrap: No permissions" >&2; exit 1' });
  chmodSync(join(bin, 'bwrap'), 0o755);
  const cwd = folderWith({ ...DOUBLING_SUITE, 'class/a/a.py': doubler() });
  expect(await goldenrun(gradeCommand('class'), { cwd, env: { PATH: bin } })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      /refuses to run bubblewrap.*No permissions.*sysctl.*Docker.*--no-sandbox/s,
    ),
  });
});

sandboxed('a forked Python and a fresh one agree on state, files and exits', async () => {
  const programs = {
    'beside-itself': 'import os\np = __file__ + "x"\nprint(os.path.exists(p))\nopen(p, "w")',
    finaliser: 'class A:\n    def __del__(self): print(False)\na = A()',
    'in-tmp': 'import os\nprint(os.path.exists("/tmp/x"))\nopen("/tmp/x", "w")',
    'left-open': 'def f(): pass\nout = open(1, "w")\nout.write("False\\n")',
    'left-open-at-exit': 'def f(): exit()\nout = open(1, "w")\nout.write("False\\n")\nf()',
    'own-buffer': 'out = open(1, "w")\nout.write("False\\n")',
    'patches-module': 'import math\nprint(math.pi == 3)\nmath.pi = 3',
    'same-size-edit': 'f = open("data", "r+")\nprint(f.read() == "b")\nf.seek(0)\nf.write("b")',
  };
  const cwd = folderWith(
    Object.fromEntries([1, 2, 3].map((n) => [`suite/${n}.transcript`, 'False\n'])),
  );
  for (const [name, source] of Object.entries(programs))
    writeTree(cwd, { [`class/${name}/a.py`]: source, [`class/${name}/data`]: 'a' });
  for (const flags of [[], ['--fresh']]) {
    expect(Object.values(scoresOf(await grade({ cwd }, 'class', ...flags)))).toEqual(
      Array(8).fill('3'),
    );
  }
});

testWith('bwrap', 'gcc')('a crash never passes as its exit code, nor the reverse', async () => {
  const cwd = folderWith({
    'suite/a.transcript': '---\nexit: 139\n---\n',
    'class/chosen/a.c': 'int main() { return 139; }',
    'class/crashed/a.c': 'int main() { return *(volatile int *) 0; }',
  });
  expect(scoresOf(await grade({ cwd }, 'class'))).toEqual({ chosen: '1', crashed: 'crash' });
});
