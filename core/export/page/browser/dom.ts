// Elements are made of nodes and never of markup, so that any text stays text.

export type Child = Node | string | false | undefined | readonly Child[];

type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<
  Omit<HTMLElementTagNameMap[Tag], 'innerHTML' | 'outerHTML' | 'style'>
>;

/** `element('p', 'note', 'Hello')` has a class, and `element('a', { href }, 'Hello')` has properties. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: string | Properties<Tag> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (typeof properties !== 'string') Object.assign(made, properties);
  else if (properties) made.className = properties;
  fill(made, children);
  return made;
}

export function button(label: string, onclick: () => void, className = ''): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick }, label);
}

/** A fold, whose content is made when it is first opened. */
export function fold(summary: Child, content: () => Child, isOpen = false): HTMLDetailsElement {
  const details = element('details', { open: isOpen }, element('summary', {}, summary));
  const make = (): void => {
    if (details.open && details.childElementCount === 1)
      details.append(element('div', 'folded', content()));
  };
  details.addEventListener('toggle', make);
  make();
  return details;
}

/** Replaces what `parent` holds. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren();
  const add = (child: Child): void => {
    if (Array.isArray(child)) child.forEach(add);
    else if (child) parent.append(child as Node | string);
  };
  add(children);
}

/** An element of page.html. */
export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function textOfElement(id: string): string {
  return byId(id).textContent ?? '';
}

/** Python stands last in the file, so that all else works before the browser has read that far. */
export function whenParsed(): Promise<unknown> {
  if (document.readyState !== 'loading') return Promise.resolve();
  return new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
}
