import { Command } from 'commander';
import { refuseMissingPaths } from './options';

function parse(...words) {
  const cli = refuseMissingPaths(new Command());
  cli
    .command('grade')
    .argument('[suite...]')
    .option('--out <folder>')
    .option('--files <path>', '', (path, all = []) => [...all, path])
    .option('--seed <text>')
    .option('--fresh')
    .action(() => undefined);
  cli.parse(['grade', ...words], { from: 'user' });
}

test.each([
  [['--out', ''], '--out <folder> was given an empty value'],
  [['--out='], 'empty value'],
  [['--out', ' '], 'empty value'],
  [['--out', '--fresh'], '--out <folder> lacks its value: --fresh is a flag'],
  [['--out', '-h'], '-h is a flag'],
  [['--files', 'a.txt', '--files', ''], '--files <path> was given an empty value'],
  [['lab', ''], 'The <suite> is empty'],
])('%j is refused', (words, message) => {
  expect(() => parse(...words)).toThrow(message);
});

test('an odd name is still a path, and a seed may be any text', () => {
  expect(() => parse('--out', './--fresh', '--files', '-', '--seed', '--')).not.toThrow();
});
