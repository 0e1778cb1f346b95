import type { Tolerances } from '../transcript/settings';
import { groupBy } from '../../support/group-by';
import { isForgiven, type Screens } from './difference';
import { textsMatch } from './match-text';
import { normalise } from './normalisers';
import { turnsOf, type ScreenLine } from './screen';

/** Lines that match only by `{any}` or a close number are paired by trial, up to this many. */
const MOST_TRIED = 1000;

/** Under `ignoreLineOrder`, puts each printed line of a turn where the golden has it. */
export function inExpectedOrder(screens: Screens): Screens {
  const { want, got, rules } = screens;
  if (!rules.ignoreLineOrder) return screens;
  const counts = (line: ScreenLine): boolean => !isForgiven(line, rules);
  // A prompt stays last.
  const moves = ({ end, text }: ScreenLine): boolean =>
    end === 'newline' || (end === 'end' && text !== '');
  const wanted = turnsOf(want.filter(counts));
  const ordered = turnsOf(got.filter(counts)).flatMap((turn, index) => {
    const lines = arranged(wanted[index]?.filter(moves) ?? [], turn.filter(moves), rules);
    return turn.map((place, at) => ({ ...(lines[at] ?? place), end: place.end }));
  });
  return { want, got: ordered, rules };
}

function arranged(want: ScreenLine[], got: ScreenLine[], tolerances: Tolerances): ScreenLine[] {
  if (got.every(({ text }, at) => text === want[at]?.text)) return got;
  const equals = groupBy(got, ({ text }) => normalise(text, tolerances));
  const placed = want.map(({ text }) => equals.get(normalise(text, tolerances))?.pop());
  const places = new Map(placed.flatMap((line, at) => (line ? [[line, at]] : [])));

  /** Finds a line for a place, and if that line has a place already, another line for that one. */
  function fill(at: number, tried: Set<ScreenLine>): boolean {
    const fits = got.filter(({ text }) => textsMatch(want[at]?.text ?? '', text, tolerances));
    const freesItsPlace = (line: ScreenLine): boolean => {
      if (tried.has(line)) return false;
      tried.add(line);
      return fill(places.get(line) ?? 0, tried);
    };
    const line = fits.find((each) => !places.has(each)) ?? fits.find(freesItsPlace);
    if (!line) return false;
    placed[at] = line;
    places.set(line, at);
    return true;
  }
  const open = [...want.keys()].filter((at) => !placed[at]);
  if (open.length * got.length <= MOST_TRIED ** 2) for (const at of open) fill(at, new Set());

  const spare = got.filter((line) => !places.has(line)).reverse();
  return [...placed.flatMap((line) => line ?? spare.pop() ?? []), ...spare.reverse()];
}
