import { join } from 'node:path';
import { builtFile } from '../paths';
import { run } from '../testing/commands';
import { folderWith, PROJECT } from '../testing/folders';

const LIBRARY = JSON.stringify(builtFile('library'));
const FILES = {
  'suite/good.transcript': 'Hi\n',
  'suite/bad.transcript': 'hi\n',
  'hi.js': 'console.log("Hi")',
};

test('check gives the report, and rejects a wrong call', async () => {
  const script = `import { check, formatReport, UsageError } from ${LIBRARY};
    console.log(formatReport(await check('suite', { solution: 'hi.js', timeout: 120 })));
    console.log(await check('suite', { ignorecase: true }).catch((error) => error instanceof UsageError && error.message));`;
  const cwd = folderWith({ ...FILES, 'use.mjs': script });
  const { status, stdout } = await run([process.execPath, 'use.mjs'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /\(letter-case\).*Total: 1 passed, 1 failed\n\n.*Did you mean "ignoreCase"/s,
  );
});

test('testSuite makes a jest test of each golden', async () => {
  const cwd = folderWith({
    ...FILES,
    'package.json': '{}',
    'hi.test.js': `require(${LIBRARY}).testSuite('suite', { solution: 'hi.js', timeout: 120 });`,
  });
  const jest = join(PROJECT, 'node_modules/jest/bin/jest.js');
  const { stdout } = await run([process.execPath, jest, '--json', '--transform={}'], { cwd });
  expect(JSON.parse(stdout).testResults[0].assertionResults).toMatchObject([
    {
      title: 'suite/bad',
      status: 'failed',
      failureMessages: [expect.stringContaining('letter-case')],
    },
    { title: 'suite/good', status: 'passed' },
  ]);
});
