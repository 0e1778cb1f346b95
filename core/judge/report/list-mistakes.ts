import { visible } from '../../support/visible';
import { count, someOf } from '../../support/words';
import { showMistake, inBrief, PLAIN, type Paint } from './show-mistake';
import { distinctMistakes, standingOf, titleOf, type Failed, type Shared } from './mistakes';
import { shortName } from './report';

/** How many fit on a screen: in full, and in a line each. */
const ROOM = { full: 3, answers: 5, wording: 12 };

/** Each distinct mistake of these cases once, as paragraphs. `hasRoom` lifts the limit of one screen. */
export function listMistakes(
  failures: readonly Failed[],
  paint: Paint = PLAIN,
  hasRoom = false,
): string[][] {
  const all = distinctMistakes(failures);
  const wording =
    all.length > 1 ? all.filter(({ mistake }) => standingOf(mistake) === 'presentation') : [];
  const serious = all.filter((each) => !wording.includes(each));
  const full = hasRoom ? serious : serious.slice(0, ROOM.full);
  const rest = serious.slice(full.length);
  const hints = new Set(failures.flatMap(({ instructorHint }) => instructorHint ?? []));
  return [
    ...full.map((each) => inFull(each, paint)),
    listBriefly(
      'Also wrong',
      rest.filter(({ mistake }) => !mistake.doubtful),
      ROOM.answers,
      paint,
    ),
    listBriefly(
      'Also different',
      rest.filter(({ mistake }) => mistake.doubtful),
      ROOM.answers,
      paint,
    ),
    listBriefly('Wording', wording, hasRoom ? Infinity : ROOM.wording, paint),
    [...hints].map((hint) => {
      const cases = failures.filter(({ instructorHint }) => instructorHint === hint);
      return visible(`Your instructor's hint for ${caseNames(cases)}: ${hint}`);
    }),
  ].filter((paragraph) => paragraph.length > 0);
}

export function inFull({ mistake, cases }: Shared, paint: Paint = PLAIN): string[] {
  const title = paint.bold(visible(`${titleOf(mistake)} in ${count(cases.length, 'case')}`));
  return [
    `${paint.red('FAIL')} ${title}: ${visible(caseNames(cases))}`,
    ...showMistake(mistake, paint, cases[0].file).map((line) => `  ${line}`),
  ];
}

function listBriefly(
  title: string,
  shared: readonly Shared[],
  most: number,
  paint: Paint,
): string[] {
  if (shared.length === 0) return [];
  const costs = new Set(shared.flatMap(({ cases }) => cases));
  const lines = shared.slice(0, most).map(({ mistake, cases }, at) => {
    const { source, got } = mistake;
    const isQuotedAbove = got !== undefined && shared[at - 1]?.mistake.parts?.got === got.text;
    const cost = cases.length < costs.size ? paint.dim(` in ${visible(caseNames(cases, 2))}`) : '';
    return `  ${source ? `${visible(source.file)}:${source.line}  ` : ''}${inBrief(mistake, paint, isQuotedAbove)}${cost}`;
  });
  const rest =
    shared.length > most
      ? [`  And ${shared.length - most} more. Add --verbose to see them all.`]
      : [];
  return [
    `${paint.red('FAIL')} ${paint.bold(`${title} in ${count(costs.size, 'case')}`)}: ${visible(caseNames([...costs]))}`,
    ...lines,
    ...rest,
  ];
}

function caseNames(cases: readonly Failed[], most = 3): string {
  return someOf(
    cases
      .map(({ name }) => shortName(name))
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true })),
    most,
  );
}

/** One case's mistakes, for a format that has a place for each case. */
export function caseText(failure: Failed): string[] {
  const rerun = failure.rerun ? [`Run it again: ${visible(failure.rerun)}`] : [];
  return [...listMistakes([failure], PLAIN, true).flat(), ...rerun];
}
