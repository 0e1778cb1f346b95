// A mistake, and a run beside its sample. The words are the judge's.
import type { Row } from '../../../judge/compare/side-by-side';
import type { Mistake, ShownLine } from '../../../judge/explain/mistake';
import { excerptOf } from '../../../judge/report/excerpt';
import { titleOf } from '../../../judge/report/mistakes';
import { compact } from '../../../judge/report/show-mistake';
import { visible, visibleLines } from '../../../support/visible';
import { count } from '../../../support/words';
import { element, type Child } from './dom';
import { exactly, typedLines } from './exact-text';

const MOST_ROWS = 1000;

/** `where` follows the title, as in " in 2 cases". */
export function mistakeCard(whole: Mistake, where: Child, ...more: Child[]): HTMLElement {
  const mistake = compact(whole);
  const { hint, cause, source, detail, kind } = mistake;
  return element(
    'article',
    `mistake ${kind}`,
    element('h4', {}, visible(titleOf(mistake)), where),
    element('p', 'hint', visible(hint), ' ', element('span', 'aside', `(${cause})`)),
    differenceIn(mistake),
    source &&
      element(
        'p',
        'source',
        `At ${visible(source.file)} line ${source.line}`,
        source.text && [': ', element('code', {}, visible(source.text))],
      ),
    detail && traceView(detail),
    more,
  );
}

/** It scrolls, since a broken line would move the carets below it. */
export function traceView(text: string): Node {
  return element('pre', { className: 'detail', tabIndex: 0 }, visibleLines(text).join('\n'));
}

function differenceIn({ typed = [], typedEarlier, whole, expected, got }: Mistake): Child {
  const rows: [label: string, content: Child][] = [];
  const earlier = typedEarlier ? `(${count(typedEarlier, 'earlier line')}) ` : '';
  if (typed.length > 0)
    rows.push(['Typed', [element('span', 'aside', earlier), typedLines(typed)]]);
  if (whole) {
    rows.push(['Expected', whole.expected.map(visible).join('\n')]);
    rows.push(['You printed', whole.got.map(visible).join('\n')]);
  } else if (expected && got) {
    rows.push(['Expected', marked(expected, got, 'expected')]);
    rows.push(['You printed', marked(got, expected, 'got')]);
  }
  const entries = rows.map(([label, content]) => [
    element('dt', {}, label),
    element('dd', {}, content),
  ]);
  return rows.length > 0 && element('dl', {}, entries);
}

/** The line, with the part that differs from the other marked. */
function marked(line: ShownLine, other: ShownLine, side: string): Child {
  const { before, from, note } = excerptOf(line, other);
  const theirs = [...excerptOf(other, line).from];
  const own = [...from];
  let shared = 0;
  while (
    shared < Math.min(own.length, theirs.length) &&
    own.at(-1 - shared) === theirs.at(-1 - shared)
  )
    shared++;
  const differing = own.slice(0, own.length - shared).join('');
  return [
    before,
    element('mark', side, differing),
    from.slice(differing.length),
    note && element('span', 'aside', ` ${note}`),
  ];
}

export function sideBySideTable(rows: readonly Row[]): Child {
  const start = Math.max(0, rows.findIndex(({ isSame }) => !isSame) - MOST_ROWS / 2);
  const cell = (text: string | undefined, isSame: boolean, side: string): Node =>
    element(
      'td',
      isSame ? '' : side,
      text === undefined ? element('span', 'aside', 'no line') : exactly(text),
    );
  const body = rows.slice(start, start + MOST_ROWS).map(({ isSame, expected, got }) => {
    const sign = !isSame && element('span', { role: 'img', ariaLabel: 'differs' }, '≠');
    const cells = [cell(expected, isSame, 'expected'), cell(got, isSame, 'got')];
    return element('tr', isSame ? '' : 'differs', element('td', 'sign', sign), cells);
  });
  const heads = [element('span', 'unseen', 'Differs'), 'Expected', 'Your program'].map((text) =>
    element('th', { scope: 'col' }, text),
  );
  return [
    element(
      'table',
      'side-by-side',
      element('thead', {}, element('tr', {}, heads)),
      element('tbody', {}, body),
    ),
    rows.length > MOST_ROWS &&
      element(
        'p',
        'note',
        `These are ${body.length} of ${rows.length} lines, from line ${start + 1}.`,
      ),
  ];
}
