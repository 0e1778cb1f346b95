import { goldenrun } from '../../scripts/testing/commands';
import { folderWith } from '../../scripts/testing/folders';
import { testWith } from '../../scripts/testing/needs';

testWith('g++', 'linux')('an instructor is told of a generator that no seed reaches', async () => {
  const cwd = folderWith({
    'roll.cpp':
      '#include <iostream>\n#include <random>\nint main() { std::cout << std::random_device()() << "\\n"; }',
    'lab/goldenrun.json': '{ "model": "../roll.cpp", "timeout": 120 }',
  });
  for (const words of [
    ['record', 'lab/a.transcript', '--seed', '1'],
    ['update', 'lab'],
    ['suggest', 'lab', '--save', 'new'],
  ])
    expect((await goldenrun(words, { cwd })).stderr).toMatch(/roll\.cpp:\d: a seed does not reach/);
});
