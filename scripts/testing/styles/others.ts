import { onEight, type Style, type Styles } from './style';

const file = (name: string, source: string): Style => ({
  files: { [name]: source },
  takesShortcut: false,
});
const asking = (answer: string, top = ''): Style =>
  file(
    'main.js',
    `${top} const io = require('readline').createInterface(process.stdin, process.stdout);
    io.question('N? ', (n) => { ${answer} });`,
  );
const GOT = "console.log('Got', n);";

export const JAVASCRIPT: Styles = {
  readline: asking(`${GOT} io.close();`),
  readSync: file(
    'main.js',
    `const fs = require('fs'), line = Buffer.alloc(99); fs.writeSync(1, 'N? ');
    const n = line.toString('utf8', 0, fs.readSync(0, line)).trim(); ${GOT}`,
  ),
  'a module': file(
    'main.mjs',
    `import { createInterface } from 'node:readline/promises';
    const io = createInterface(process.stdin, process.stdout), n = await io.question('N? '); ${GOT} io.close();`,
  ),
  'process.exit': { ...asking(`${GOT} process.exit(n == 8 ? 4 : 0);`), ...onEight('exit-code') },
  beforeExit: asking(
    'last = n; io.close();',
    "let last; process.once('beforeExit', () => console.log('Got', last));",
  ),
  'a package in a comment': asking(
    `if (require('fs').readdirSync('.').length === 1) ${GOT} io.close();`,
    "// require('prompt-sync')\n",
  ),
};

const C_BODY = 'int n; printf("N? "); scanf("%d", &n); printf("Got %d\\n", n);';
const CPP_ASK = 'std::cout << "N? "; std::cin >>';

export const C: Styles = {
  'words in a comment': file(
    'main.c',
    `// A thread on fork and freopen\n#include <stdio.h>\nint main(void) { ${C_BODY} }`,
  ),
  'an include in a comment': {
    files: {
      'main.c': `/*\n#include "old.h"\n*/\n#include <stdio.h>\nint main(void) { ${C_BODY} }`,
      'old.h': 'int old(void);',
      'old.c': 'a broken draft',
    },
    takesShortcut: false,
  },
  _exit: file(
    'main.c',
    `#include <stdio.h>\n#include <unistd.h>\nint main(void) { ${C_BODY} fflush(stdout); _exit(0); }`,
  ),
};

export const CPP: Styles = {
  unsynced: file(
    'main.cpp',
    `#include <iostream>\nint main() { std::ios::sync_with_stdio(false); int n; ${CPP_ASK} n; std::cout << "Got " << n << "\\n"; }`,
  ),
  destructor: file(
    'main.cpp',
    `#include <iostream>\nstruct Last { int n; ~Last() { std::cout << "Got " << n << "\\n"; } } last;\nint main() { ${CPP_ASK} last.n; }`,
  ),
};
