import type { SourceCode } from '../../solution/built-program';

/** How to end a line, and how not to, in the student's own language. */
export function lineAdvice(code: SourceCode | undefined): { end: string; stay: string } {
  const usesCout = [...(code?.sources.values() ?? [])].some((text) => text.includes('cout'));
  switch (code?.language) {
    case 'Java':
      return { end: 'Use println, not print.', stay: 'Use print, not println.' };
    case 'Python':
      return {
        end: 'Use print(...) without end="".',
        stay: 'Use input("...") or print(..., end="").',
      };
    case 'JavaScript':
      return {
        end: 'Use console.log, or add \\n.',
        stay: 'Use process.stdout.write, not console.log.',
      };
    case 'C, C++':
      return usesCout
        ? { end: 'Add endl or \\n.', stay: 'Leave out the endl or \\n.' }
        : { end: 'Add \\n to the string.', stay: 'Use printf without \\n.' };
    default:
      return { end: 'Print a newline there.', stay: 'Print no newline there.' };
  }
}

/** A piece of output, for a sentence. */
export function quoted(text: string, most = 50): string {
  const shown = text.trim() || text;
  return `"${(shown.length > most ? `${shown.slice(0, most - 1)}…` : shown).replaceAll('\n', '↵')}"`;
}
