import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInProcess } from '../core/judge/draws/in-process';
import { version } from '../package.json';
import { builtFile } from '../scripts/paths';
import { built, run, start, until } from '../scripts/testing/commands';
import { folderWith } from '../scripts/testing/folders';
import { testWith } from '../scripts/testing/needs';
import { programs } from './';

const INPUTS = {
  'rock-paper-scissors': ['1', 'R', 'n'],
  rpsls: ['Zoë', 'Bo', '3'],
  'game-show': ['1', '2', 'y', 'q'],
  'chess-elo': ['1', '1200-W1000', '4', 'y'],
};
const env = { GOLDENRUN_SEED: '7' };

describe.each(programs)('$name', (program) => {
  const { name } = program;
  const lines = INPUTS[name];
  const input = lines.join('\n') + '\n';
  const typed = lines.map((line) => ({ text: `${line}\n` }));
  const { output } = runInProcess(program, { seed: '7' }, typed);
  const clean = { status: 0, stdout: output, stderr: '' };

  test.each([
    ['LF', input],
    ['a BOM, CRLF and no last newline', `\uFEFF${lines.join('\r\n')}`],
  ])('takes input with %s', async (_, saved) => {
    expect(await run(built(name), { input: saved, env })).toEqual(clean);
  });

  test('takes input byte by byte, and exits though stdin stays open', async () => {
    const { child, soFar, ended } = start(built(name), { env });
    await until(() => soFar.stdout);
    for (const byte of Buffer.from(`\uFEFF${input.replaceAll('\n', '\r\n')}`)) {
      child.stdin.write(Buffer.of(byte));
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
    expect(await ended).toEqual(clean);
  });

  test('runs as one file from any folder', async () => {
    const cwd = folderWith();
    copyFileSync(builtFile(name), join(cwd, 'copy.js'));
    expect(await run([process.execPath, 'copy.js'], { cwd, input, env })).toEqual(clean);
  });

  test('says in one line that the input ended early', async () => {
    expect(await run(built(name), { input: `${lines[0]}\n` })).toMatchObject({
      status: 1,
      stderr: `${name}: the input ended before the program had finished.\n`,
    });
  });

  test('has --help and --version, and refuses other flags', async () => {
    expect((await run(built(name, '--help'))).stdout).toContain(`Usage: ${name}`);
    expect((await run(built(name, '--version'))).stdout).toBe(`${version}\n`);
    expect(await run(built(name, '--colour'))).toEqual({
      status: 2,
      stdout: '',
      stderr: `${name}: unknown flag "--colour". Try --help.\n`,
    });
  });
});

describe('the host that all four share', () => {
  test('--echo prints each line that is read', async () => {
    const { stdout } = await run(built('rpsls', '--echo'), { input: 'Al\nBo\n3\n' });
    expect(stdout).toContain('Player 1, enter your name: Al\n\nPlayer 2, enter your name: Bo\n');
  });

  test('--seed wins over GOLDENRUN_SEED, and with neither each run differs', async () => {
    const input = `99\n${'R\n'.repeat(99)}n\n`;
    const play = async (args, env?) =>
      (await run(built('rock-paper-scissors', ...args), { input, env })).stdout;
    expect(await play(['--seed', '7'], { GOLDENRUN_SEED: '8' })).toBe(await play([], env));
    expect(await play([])).not.toBe(await play([]));
  });

  test('Ctrl-C exits with 130', async () => {
    const { child, soFar, ended } = start(built('chess-elo'));
    await until(() => soFar.stdout);
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 130, stderr: '' });
  });

  test('a closed stdout ends the run quietly', async () => {
    const { child, soFar, ended } = start(built('chess-elo'));
    await until(() => soFar.stdout);
    child.stdout.destroy();
    child.stdin.write('x\n'.repeat(1000));
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('a line of 16 MiB is read, and a longer one refused', async () => {
    const withLine = (bytes) => run(built('chess-elo'), { input: `${'x'.repeat(bytes)}\n4\ny\n` });
    expect(await withLine(2 ** 24)).toMatchObject({ status: 0, stderr: '' });
    expect(await withLine(2 ** 24 + 1)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^chess-elo: .*16 MiB.*\n$/),
    });
  });

  testWith('sh').each(['"$@" <input', 'cat input | "$@"', '(sleep 0.5; cat input) | "$@"'])(
    'reads short and long input through: %s',
    async (script) => {
      for (const name of ['Zoë', 'ë'.repeat(100_000)]) {
        const input = `\uFEFF${name}\r\nBo\r\n1 r p r p r p 3`;
        const words = ['sh', '-c', script, 'sh', ...built('rpsls')];
        const { status, stdout } = await run(words, { cwd: folderWith({ input }) });
        expect([status, stdout.split(`\n${name}, enter`).length - 1]).toEqual([0, 3]);
      }
    },
  );

  test('long piped output is not cut short', async () => {
    const input = `20001 ${'R '.repeat(20_001)}n`;
    const { stdout } = await run(built('rock-paper-scissors'), { input });
    expect(stdout).toMatch(/total duels = 20001\n(.*\n){4}$/);
  });
});
