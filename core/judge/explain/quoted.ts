import { withAnyTag } from '../transcript/transcript';

/** A piece of output, for a sentence. */
export function quoted(text: string, most = 50): string {
  const shown = text.trim() || text;
  const cut = shown.length > most ? `${shown.slice(0, most - 1)}…` : shown;
  return `"${withAnyTag(cut).replaceAll('\n', '↵')}"`;
}
