// The class report's script: sorting, filtering, and unfolding an output. It never writes markup.
const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

for (const button of all('.grid thead button')) {
  button.addEventListener('click', () => {
    const head = button.closest('th');
    const sign = head.ariaSort === 'ascending' ? -1 : 1;
    const valueOf = ({ cells }) =>
      cells[head.cellIndex]?.dataset.sort ?? cells[head.cellIndex]?.textContent ?? '';
    const order = (a, b) =>
      Number(a) - Number(b) || a.localeCompare(b, undefined, { numeric: true });
    for (const other of all('.grid thead th')) other.ariaSort = null;
    head.ariaSort = sign > 0 ? 'ascending' : 'descending';
    one('.grid tbody').append(
      ...all('.grid tbody tr').sort((a, b) => sign * order(valueOf(a), valueOf(b))),
    );
  });
}

/** `zoe m` finds "Müller, Zoë". These few letters are no plain letter with an accent. */
const PLAIN = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae' };
const folded = (text) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[øłđıßæ]/g, (letter) => PLAIN[letter]);

const filter = one('#filter');
function applyFilter() {
  const words = folded(one('input', filter).value).split(/[\s,]+/);
  const chosen = one('option:checked', filter).dataset.rows?.split(',');
  const rows = all('.grid tbody tr');
  for (const row of rows) {
    const name = folded(one('a', row).textContent);
    const fits =
      words.every((word) => name.includes(word)) && (!chosen || chosen.includes(row.dataset.row));
    row.hidden = one(`#s${row.dataset.row}`).hidden = !fits;
  }
  one('output', filter).textContent =
    `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}
filter.addEventListener('submit', (event) => event.preventDefault());
filter.addEventListener('input', applyFilter);

const choice = one('#choice');
function applyChoice() {
  const [ticked, credit] = [all('input:checked', choice), one('select', choice).value];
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
choice.addEventListener('input', applyChoice);

// After Back, the browser sets the controls again, just after this event and with none of its own.
addEventListener('pageshow', () =>
  setTimeout(() => {
    applyFilter();
    applyChoice();
  }),
);

document.addEventListener(
  'toggle',
  ({ target }) => {
    if (target.dataset.template && target.children.length === 1)
      target.append(one(`#${target.dataset.template}`).content.cloneNode(true));
  },
  true,
);

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  for (let around = target; around; around = around.parentElement) {
    around.hidden = false;
    if (around.matches('details')) around.open = true;
  }
  target?.scrollIntoView();
}
// A second click on one link changes no hash.
document.addEventListener('click', ({ target }) => target.hash && reveal(target.hash));
addEventListener('hashchange', () => reveal(location.hash));
reveal(location.hash);

// The style keeps whatever gets the focus clear of the two bars that stick to the top.
for (const [name, bar] of Object.entries({ '--nav': one('nav'), '--head': one('.grid thead') })) {
  const measure = () => document.documentElement.style.setProperty(name, `${bar.offsetHeight}px`);
  new ResizeObserver(measure).observe(bar);
}
one('.grid tbody').addEventListener('focusin', ({ target }) => {
  if (target.matches(':focus-visible')) target.scrollIntoView({ block: 'nearest' });
});
