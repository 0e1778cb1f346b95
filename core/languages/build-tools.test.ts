import { NO_ISOLATION } from '../execute/process/isolation';
import { BuildTools } from './build-tools';

const [OWN, SYSTEMS] = ['/root/bin/python3', '/usr/bin/python3'].map((path) => ({ path }));
const toolsBarringRoot = () =>
  new BuildTools({ isolation: { ...NO_ISOLATION, canRun: (path) => path !== OWN.path } });

test("where the PATH's tool is out of reach, a warning names it and the one that is used", () => {
  const tools = toolsBarringRoot();
  expect(tools.choose('python3', [OWN, SYSTEMS], { linux: '' })).toBe(SYSTEMS);
  expect([...tools.warnings]).toEqual([
    expect.stringMatching(/\/root\/bin\/python3.*\/usr\/bin\/python3/),
  ]);
});

test('with no other to use, that is an error', () => {
  expect(() => toolsBarringRoot().choose('python3', [OWN], { linux: '' })).toThrow(/for all users/);
});
