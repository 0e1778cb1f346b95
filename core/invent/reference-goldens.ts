import type { Case, LoadedProgram } from '../judge/case';
import { Branch, replay, type Plan, type Replay } from '../judge/draws/branch';
import { requireRepeated } from '../judge/draws/in-process';
import { referenceOf } from '../judge/draws/reference-dialogue';
import type { Golden } from '../judge/golden';
import { formatFrontMatter } from '../judge/transcript/front-matter';
import type { Question } from '../runtime/program';
import { seededRandom } from '../runtime/random';
import { deriverFor } from './derive';

/** The reference's dialogue under a seed's draws and a plan's answers. Undefined as for `Derive`. */
export type PlayReference = (
  seed: string,
  plan: Plan,
) => (Golden & { questions: Question[] }) | undefined;

/** Each golden takes its arguments and settings from `parent`, which must have a reference. */
export function referencePlayerFor(parent: Case): PlayReference {
  const { program, isBundled } = parent.reference as LoadedProgram;
  const reference = referenceOf(program, parent.golden.meta.args);
  const derive = deriverFor(parent);
  function play(seed: string, plan: Plan): Replay {
    const random = seededRandom(seed);
    return replay((host) => reference({ ...host, random }), new Branch(), [], plan);
  }
  return (seed, plan) => {
    const dialogue = play(seed, plan);
    if (!isBundled) requireRepeated(program, dialogue, play(seed, plan));
    const golden = derive(dialogue);
    if (!golden) return undefined;
    const meta: Golden['meta'] = {
      ...golden.meta,
      program: program.name,
      source: 'recorded',
      seed: program.random ? seed : undefined,
      end: undefined,
      exit: dialogue.exit || undefined,
    };
    return {
      ...golden,
      meta,
      settings: { ...golden.settings, end: undefined, exit: dialogue.exit },
      firstLine: formatFrontMatter(meta).length + 1,
      questions: dialogue.questions,
    };
  };
}
