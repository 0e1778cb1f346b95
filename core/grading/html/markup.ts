import { escapeMarkup } from '../../judge/report/markup';

/** Markup that we wrote. Any other text is escaped on its way into a page. */
export class Html {
  constructor(readonly markup: string) {}
}

type Part = Html | string | number | false | undefined | readonly Part[];

export function markup(literals: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(literals.map((literal, index) => literal + render(parts[index])).join(''));
}

function render(part: Part): string {
  if (part === false || part === undefined) return '';
  if (part instanceof Html) return part.markup;
  return typeof part === 'object' ? part.map(render).join('') : escapeMarkup(String(part));
}

export function renderTable(id: string, titles: readonly string[], rows: Part): Html {
  const heads = titles.map((title) => markup`<th scope="col">${title}</th>`);
  return markup`<table class="plain" id="${id}"><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table>`;
}
