import { readFileSync } from 'node:fs';
import { findGoldens } from '../../core/suite/find-goldens';
import { replaceOnce } from '../testing/replace-once';
import { FAULTS } from './fault-list';
import { built, folderOf, timed } from './workspace';

const SEEDS = ['1', '2', '3'];

/** How many planted faults `fuzz` finds with its default number of runs, under each of some seeds. */
export function measureFaults(): void {
  let [planted, found, slowest] = [0, 0, 0];
  for (const [program, { file, faults: list }] of Object.entries(FAULTS)) {
    const correct = readFileSync(`examples/solutions/${file}`, 'utf8');
    const samples = findGoldens([program], 'transcripts')
      .filter(({ meta }) => meta.source === 'handout')
      .map((golden) => golden.file);
    const run = (source: string, ...args: string[]): ReturnType<typeof timed> =>
      timed([...built('goldenrun'), ...args, '--solution', folderOf([[file, source]])]);
    const fuzz = (source: string): ReturnType<typeof timed>[] =>
      SEEDS.map((seed) => run(source, 'fuzz', program, '--seed', seed));

    if (fuzz(correct).some(({ status }) => status !== 0)) throw new Error(`${file} is accused.`);
    for (const [what, text, replacement] of list) {
      const source = replaceOnce(correct, text, replacement);
      if (run(source, 'check', ...samples).status !== 0) throw new Error(`Not subtle: ${what}.`);
      const results = fuzz(source);
      const shrunk = results.map(({ stdout }) => /shrunk to (\d+)/.exec(stdout)?.[1] ?? 'MISSED');
      console.log(`${program}, ${what}: ${shrunk.join(', ')} typed lines`);
      planted += SEEDS.length;
      found += shrunk.filter((lines) => lines !== 'MISSED').length;
      slowest = Math.max(slowest, ...results.map(({ seconds }) => seconds));
    }
  }
  console.log(`Found in ${found} of ${planted} tries. The slowest took ${slowest.toFixed(1)} s.`);
}
