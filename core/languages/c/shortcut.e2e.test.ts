import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expectFullMarks } from '../../../scripts/testing/classroom';
import { folderWith } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';

const cpp = (top, answer = 'n') => ({
  'a.cpp': `#include <iostream>\n${top}
    int main() { std::ios::sync_with_stdio(false); int n; std::cout << "N? "; std::cin >> n; std::cout << "Got " << ${answer} << "\\n"; }`,
});

testWith('bwrap', 'g++')('no verdict rests on the precompiled header', async () => {
  // This compiler lets a program tell that the header's folder was given, and be wrong only then.
  const bin = folderWith({
    'g++': `#!/bin/sh
      case "$*" in *" -I "*) set -- -DIS_QUICK=1 "$@" ;; *) set -- -DIS_QUICK=0 "$@" ;; esac
      PATH=/usr/local/bin:/usr/bin:/bin exec g++ "$@"`,
  });
  chmodSync(join(bin, 'g++'), 0o755);
  await expectFullMarks(
    {
      'a global named write': cpp('long write;', '(write = n)'),
      'refused by it': cpp('static_assert(!IS_QUICK, "");'),
      'wrong under it': cpp('', 'n + IS_QUICK'),
    },
    { env: { PATH: bin + delimiter + process.env.PATH }, flags: ['--jobs', '1'] },
  );
});
