// Tests of dist/ that need only Node and the compilers, since jest and esbuild do not start under Wine.
import { spawnSync } from 'node:child_process';

import './languages';
import './processes';
import './verdicts';

console.log(`${process.platform}, Node ${process.version}`);
for (const tool of [process.platform === 'win32' ? 'python' : 'python3', 'javac', 'gcc'])
  console.log(spawnSync(tool, ['--version'], { encoding: 'utf8' }).stdout?.split('\n')[0]);
