// What a seed has to do with a failed case.
import { isCredited, type Assessment } from '../key/assessment';
import type { Source } from '../source';
import type { Evidence, Reason } from './evidence';
import { mayComeOfDraws } from './other-draws';
import { findInCode, matchesInCode, nameLine } from './source-line';

const SEEDED = 'This case fixes the random numbers with a seed';

/** Which of a case's mistakes is to speak of the seed, and what it says. */
export function blameSeed(
  mistakes: readonly Assessment[],
  evidence: Evidence,
): { mistake: Assessment; reason: Reason } | undefined {
  const { source, isSeeded } = evidence;
  if (!source) return undefined;
  if (!isSeeded) {
    // A reference follows any draws, but the stream that it runs a program under may spoil their variety.
    const mistake = mistakes.find(({ finding }) => 'outcomes' in finding);
    const reason = mistake && wideDrawReason(evidence, source);
    return reason && { mistake, reason };
  }

  const costlyFirst = [
    ...mistakes.filter((each) => !isCredited(each)),
    ...mistakes.filter(isCredited),
  ];
  const drawn = costlyFirst.find((each) => mayComeOfDraws(each, evidence.run, source));
  const unfollowed = unfollowedReason(evidence, source) ?? wideDrawReason(evidence, source);
  if (unfollowed) return { mistake: drawn ?? (costlyFirst[0] as Assessment), reason: unfollowed };
  return drawn && { mistake: drawn, reason: drawsReason(evidence, source) };
}

function unfollowedReason({ run }: Evidence, source: Source): Reason | undefined {
  if (source.unseeded) {
    const { name } = source.unseeded;
    const says = `${SEEDED}, which does not reach ${name} in ${nameLine(source.unseeded)}. Use your language's ordinary generator.`;
    return { name: 'unseeded', says };
  }
  const { seeding } = source.traits;
  if (!seeding) return undefined;
  const [call, another] = matchesInCode(seeding.call, source);
  if (run.seedUse?.['own-seed'] !== undefined) {
    const where = call && !another ? ` in ${nameLine(call)}` : '';
    const says = `${SEEDED}, but your program sets a seed of its own${where}, which takes its place. Unless your handout asks for one, ${seeding.advice}.`;
    return { name: 'own seed', says };
  }
  const draw = !call && seeding.neededBy && findInCode(seeding.neededBy, source);
  if (!draw) return undefined;
  const says = `${SEEDED}, but ${nameLine(draw)} draws from a generator that is never seeded, and so gets the same numbers in every run. To follow the seed, ${seeding.advice}.`;
  return { name: 'unseeded', says };
}

function wideDrawReason({ run }: Evidence, source: Source): Reason | undefined {
  const { wideDraw } = source.traits;
  const line = wideDraw && run.seedUse?.drew !== undefined && findInCode(wideDraw, source);
  if (!line && run.seedUse?.['wide-draw'] === undefined) return undefined;
  const says = `${SEEDED}, and each draw from it has 32 bits. The range of ${line ? nameLine(line) : 'one of your draws'} is too wide for that, so most of its values never come up. Draw from at most 2^32 outcomes.`;
  return { name: 'wide draw', says };
}

function drawsReason({ run }: Evidence, { files }: Source): Reason {
  if (run.seedUse?.drew !== undefined)
    return { name: 'seed', says: `${SEEDED}, so the order and the ranges of your draws matter.` };
  const says =
    files.size > 0
      ? `${SEEDED}, but your program drew no number from it.`
      : `${SEEDED}, which a command follows only if it reads GOLDENRUN_SEED.`;
  return { name: 'unseeded', says };
}
