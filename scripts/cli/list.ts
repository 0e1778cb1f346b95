import { findGoldens } from '../../core/suite/find-goldens';
import { programs } from '../../programs';
import type { AddCommand } from './options';
import { BUNDLED_SUITES } from '../paths';
import { print } from './terminal';

export const addList: AddCommand = (cli) => {
  cli
    .command('list')
    .description('list the bundled programs')
    .action(() => {
      const goldens = findGoldens([], BUNDLED_SUITES);
      const width = Math.max(...programs.map(({ name }) => name.length));
      for (const { name, summary } of programs) {
        const own = goldens.filter(({ meta }) => meta.program === name);
        print(`${name.padEnd(width)}  ${own.length} goldens  ${summary}\n`);
      }
    });
};
