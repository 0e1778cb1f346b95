// The class report's script: sorting, filtering, and unfolding an output. It never writes markup.
const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

for (const button of all('.sortable thead button')) {
  button.addEventListener('click', () => {
    const head = button.closest('th');
    const table = head.closest('table');
    const sign = head.ariaSort === 'ascending' ? -1 : 1;
    const valueOf = ({ cells }) =>
      cells[head.cellIndex]?.dataset.sort ?? cells[head.cellIndex]?.textContent ?? '';
    const order = (a, b) =>
      Number(a) - Number(b) || a.localeCompare(b, undefined, { numeric: true });
    for (const other of all('th', table.tHead)) other.ariaSort = null;
    head.ariaSort = sign > 0 ? 'ascending' : 'descending';
    table.tBodies[0].append(
      ...all('tbody tr', table).sort((a, b) => sign * order(valueOf(a), valueOf(b))),
    );
  });
}

const filter = one('#filter');
filter.addEventListener('submit', (event) => event.preventDefault());
filter.addEventListener('input', () => {
  const [name, tag] = [one('input', filter).value.toLowerCase(), one('select', filter).value];
  const rows = all('.grid tbody tr');
  for (const row of rows) {
    const fits =
      row.cells[0].textContent.toLowerCase().includes(name) &&
      (!tag || row.dataset.tags.split('|').includes(tag));
    row.hidden = one(`#s${row.dataset.row}`).hidden = !fits;
  }
  one('output', filter).textContent =
    `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
});

const choice = one('#choice');
choice.addEventListener('input', () => {
  const set = all('input:checked', choice).reduce((sum, { value }) => sum + Number(value), 0);
  const cells = JSON.parse(choice.dataset.results)[`${set} ${one('select', choice).value}`];
  all('#chosen td').forEach((cell, index) => (cell.textContent = cells[index]));
});

document.addEventListener(
  'toggle',
  ({ target }) => {
    if (target.dataset.template && target.children.length === 1)
      target.append(one(`#${target.dataset.template}`).content.cloneNode(true));
  },
  true,
);

function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const section = target?.closest('section');
  if (!section) return;
  section.hidden = false;
  if (target.dataset.template) target.open = true;
  target.scrollIntoView();
}
addEventListener('hashchange', revealTarget);
revealTarget();
