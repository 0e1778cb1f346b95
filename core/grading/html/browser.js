// The class report's script: sorting, filtering, unfolding, and the way back. It never writes markup.
const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

const filter = one('#filter');
const choice = one('#choice');
const rows = all('.grid tbody tr');

// Sorting and filtering

function sortBy(head, direction) {
  const valueOf = ({ cells }) =>
    cells[head.cellIndex]?.dataset.sort ?? cells[head.cellIndex]?.textContent ?? '';
  const compare = (a, b) =>
    Number(a) - Number(b) || a.localeCompare(b, undefined, { numeric: true });
  const sign = direction === 'ascending' ? 1 : -1;
  for (const other of all('.grid thead th')) other.ariaSort = other === head ? direction : null;
  one('.grid tbody').append(...rows.toSorted((a, b) => sign * compare(valueOf(a), valueOf(b))));
}

/** These few letters are no plain letter with an accent. */
const PLAIN = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae' };

/** So that `zoe m` finds "Müller, Zoë". */
function simplify(text) {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[øłđıßæ]/g, (letter) => PLAIN[letter]);
}

function applyFilter() {
  const typed = one('input', filter).value.trim();
  const words = simplify(typed).split(/[\s,]+/);
  const option = one('option:checked', filter);
  const group = option.dataset.rows?.split(',');
  for (const row of rows) {
    const name = simplify(one('a', row).textContent);
    const isInGroup = !group || group.includes(row.dataset.row);
    row.hidden = !isInGroup || !words.every((word) => name.includes(word));
    one(`#s${row.dataset.row}`).hidden = row.hidden;
  }

  const shown = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  const terms = [typed && `the name “${typed}”`, group && option.textContent].filter(Boolean);
  one('output', filter).textContent = shown;
  for (const note of all('.filtered'))
    note.textContent = terms[0] ? `Filtered to ${shown} students: ${terms.join('; ')}.` : '';
}

function applyChoice() {
  const ticked = all('input:checked', choice);
  const credit = one('select', choice).value;
  const set = ticked.reduce((sum, { value }) => sum + Number(value), 0);
  const cells = one(`[data-terms~="${set}+${credit}"]`).content.cloneNode(true);
  one('#chosen').replaceChildren(one('#chosen th'), cells);
  const { command } = one('#command').dataset;
  one('#command').textContent = [
    credit ? command.replace(/ --presentation-credit [\d.]+/, '') : command,
    ...ticked.map(({ name }) => name),
    ...(credit ? ['--presentation-credit', credit] : []),
  ].join(' ');
}

for (const head of all('.grid thead th')) {
  one('button', head).addEventListener('click', () => {
    sortBy(head, head.ariaSort === 'ascending' ? 'descending' : 'ascending');
    saveState(placeOf(one('button', head)));
  });
}
filter.addEventListener('submit', (event) => event.preventDefault());
filter.addEventListener('input', applyFilter);
choice.addEventListener('input', applyChoice);
document.addEventListener('input', ({ target }) => saveState(placeOf(target)));

// Unfolding

/** An output is copied from its template when it is first wanted. */
function fill(details) {
  if (details.dataset.template && details.children.length === 1)
    details.append(one(`#${details.dataset.template}`).content.cloneNode(true));
}

function unfold(element) {
  for (let around = element; around; around = around.parentElement) {
    around.hidden = false;
    if (around.matches('details')) {
      around.open = true;
      fill(around);
    }
  }
}

const targetOf = (hash) => document.getElementById(hash.slice(1));

document.addEventListener('toggle', ({ target }) => fill(target), true);

addEventListener('beforeprint', () => {
  // A link may have shown a student whom the filter leaves out.
  applyFilter();
  const folded = all('details:not([open])').filter((details) => !details.closest('[hidden]'));
  folded.forEach(unfold);
  const foldAgain = () => folded.forEach((details) => details.removeAttribute('open'));
  addEventListener('afterprint', foldAgain, { once: true });
});

// Back and reload. Each entry of the history holds the view, and the place of the control last used.

/** In the order of the file, which no sorting changes. */
const controls = all('a, button, input, select');

/** On the screen and not on the page, where it moves with each thing that is unfolded above it. */
function placeOf(control) {
  // The names under "with your choice below" are made later.
  if (!controls.includes(control)) controls.push(control);
  return { index: controls.indexOf(control), top: control.getBoundingClientRect().top };
}

function saveState(place) {
  const sorted = one('.grid [aria-sort]');
  const view = {
    column: sorted?.dataset.column,
    direction: sorted?.ariaSort,
    fields: Object.fromEntries([...new FormData(filter), ...new FormData(choice)]),
  };
  history.replaceState({ view, place }, '');
}

function restoreView({ column, direction, fields }) {
  for (const control of all('form [name]')) {
    if (control.type === 'checkbox') control.checked = control.name in fields;
    else control.value = fields[control.name] ?? '';
    // The class may have been graded again, and the chosen mistake be gone.
    if (control.selectedIndex === -1) control.selectedIndex = 0;
  }
  const head = all('.grid thead th').find(({ dataset }) => dataset.column === column);
  if (head) sortBy(head, direction);
}

function goToPlace(place) {
  const control = controls[place?.index];
  const target = control ?? targetOf(location.hash);
  // After a reload, a student whom the filter leaves out stays out.
  if (!target || target.closest('[hidden]')) return;
  unfold(target);
  target.scrollIntoView({ block: control ? 'nearest' : 'start', inline: 'nearest' });
  if (!control) return;
  control.focus({ preventScroll: true });
  scrollBy(0, control.getBoundingClientRect().top - place.top);
}

function arrive() {
  const place = history.state?.place;
  // The browser scrolls to its own idea of the place just after this event.
  setTimeout(goToPlace, 0, place);
  saveState(place);
}

document.addEventListener('click', ({ target }) => {
  const link = target.closest('a');
  if (!link) return;
  // A link to the present hash makes no new entry.
  saveState(link.hash === location.hash ? undefined : placeOf(link));
  unfold(targetOf(link.hash));
});
addEventListener('popstate', arrive);
addEventListener('pageshow', arrive);

if (history.state) restoreView(history.state.view);
applyFilter();
applyChoice();

// The style keeps whatever gets the focus clear of the two bars that stick to the top.
for (const [name, bar] of Object.entries({ '--nav': one('nav'), '--head': one('.grid thead') })) {
  const measure = () => document.documentElement.style.setProperty(name, `${bar.offsetHeight}px`);
  new ResizeObserver(measure).observe(bar);
}
one('.grid tbody').addEventListener('keyup', ({ key, target }) => {
  if (key === 'Tab') target.scrollIntoView({ block: 'nearest' });
});
