import { spawnSync } from 'node:child_process';
import { folderWith } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';
import { tap } from './tap';

const passed = { name: 'lab/a # SKIP \\', status: 'passed', file: 'a', seconds: 0 };
const failed = {
  ...passed,
  status: 'failed',
  cause: 'other',
  hint: '\x1b\0"',
  detail: 'ok 9 - forged\n...\nBail out!',
};

testWith('prove')('prove accepts tap', () => {
  const cwd = folderWith({
    'good.t': tap({ cases: [passed], leftOutCases: ['lab/c'] }),
    'bad.t': tap({ cases: [passed, failed], leftOutCases: ['lab/c'] }),
  });
  const prove = (file) => spawnSync('prove', ['--exec', 'cat', file], { cwd, encoding: 'utf8' });
  expect(prove('good.t').status).toBe(0);
  expect(prove('bad.t').stdout).toContain('Failed 1/3 subtests');
  expect(prove('bad.t').stdout).not.toContain('Parse errors');
});
