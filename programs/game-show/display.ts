import type { Prize } from './prizes';

export function money(dollars: number): string {
  return `$${String(dollars).replace(/\B(?=(\d{3})+$)/g, ',')}`;
}

export function prizeText({ name, dollars }: Prize): string {
  return name ? `${name} (${money(dollars)})` : money(dollars);
}

export function centre(text: string, width: number): string {
  return text.padStart((width + text.length) >> 1).padEnd(width);
}

/** Doors, tiles, cards or dice, side by side, in rows of `perRow`. */
export function boxes(
  labels: readonly (string | number)[],
  width: number,
  perRow = labels.length,
): string {
  const rule = `+${`${'-'.repeat(width)}+`.repeat(perRow)}`;
  const lines = [rule];
  for (let start = 0; start < labels.length; start += perRow) {
    const row = labels.slice(start, start + perRow).map((label) => centre(String(label), width));
    lines.push(`|${row.join('|')}|`, rule);
  }
  return lines.join('\n');
}
