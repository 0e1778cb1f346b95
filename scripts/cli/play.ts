import { play } from '../../core/runtime/node';
import { loadProgram } from '../load-program';
import type { AddCommand } from './options';

export const addPlay: AddCommand = (cli) => {
  cli
    .command('play')
    .description('run a program at the keyboard')
    .argument('<program>', 'a bundled program, or the file of a reference')
    .argument('[flags...]', "the program's own flags")
    .passThroughOptions()
    .action(async (name: string, flags: string[]) => {
      await play((await loadProgram(name, '.')).program, flags);
    });
};
