// Judges dialogues that are given as plain data. It imports nothing of Node, so a browser can run it too.
import {
  judge,
  peerFinder,
  prepareCase,
  sourceOf,
  withDefaults,
  type Case,
  type Golden,
  type Run,
} from '../../core/judge';
import { TRAITS } from '../../core/languages/python/traits';
import { programs } from '../../programs';

/** A suite, and the runs of each of some programs. */
export interface Sitting {
  goldens: Golden[];
  programs: Run[][];
}

/** The reports as JSON, which keeps a stray byte whole on its way out of a browser. */
export function reportsOn(sittings: readonly Sitting[]): string {
  const source = sourceOf(new Map([['a.py', 'print("Sum:", a // b)']]), TRAITS);
  const reports = sittings.flatMap((sitting) => {
    const cases = prepareCases(sitting.goldens);
    return sitting.programs.map((runs) => judge(cases, runs, source));
  });
  return JSON.stringify(reports);
}

function prepareCases(given: readonly Golden[]): Case[] {
  const goldens = given.map((golden) => {
    const writes = golden.attached.writes.map((file) => ({
      ...file,
      bytes: Uint8Array.from(file.bytes),
    }));
    return { ...golden, attached: { ...golden.attached, writes } };
  });
  const peersFor = peerFinder(goldens);
  return goldens.map((golden) => {
    const program = programs.find(({ name }) => name === golden.meta.program);
    return prepareCase({
      golden,
      settings: withDefaults(golden.settings),
      reference: program && { program, file: program.name, command: [], isBundled: true },
      peers: () => peersFor(golden),
    });
  });
}
