// The ways in which a build is tried, so that what compiles for a student compiles here.

/** Newer compilers make errors of these, which older ones only warn of. */
const C_WARNINGS =
  'implicit int-conversion incompatible-pointer-types incompatible-function-pointer-types return-mismatch return-type declaration-missing-parameter-type';
const CPP_WARNINGS =
  'narrowing register reserved-user-defined-literal format-security non-pod-varargs';

export function leniency(isCpp: boolean): string[] {
  const names = (isCpp ? CPP_WARNINGS : C_WARNINGS).split(' ');
  return ['-w', ...names.map((name) => `-Wno-${name}`)];
}

/** The first is the plain one. A compiler may lack some of the others. */
export function dialects(isCpp: boolean): [string[], ...string[][]] {
  const lenient = ['-include', 'lenient.h'];
  return isCpp
    ? [
        ['-std=gnu++17'],
        ['-std=gnu++14'],
        ['-std=gnu++20', ...lenient],
        // C++23, by the name that older compilers know too.
        ['-std=gnu++2b', ...lenient],
        ['-std=gnu++11', ...lenient],
        ['-std=gnu++98'],
        // The compiler's own: clang takes no C++ standard beside a file in C.
        lenient,
      ]
    : [
        // The same language as gnu17, a name that the MinGW of many students does not know.
        ['-std=gnu11', '-fcommon'],
        // A bare `inline` function has no code to call, so it links only when optimised.
        ['-std=gnu11', '-fcommon', '-Dinline=__attribute__((always_inline))inline'],
        ['-std=gnu11', '-fcommon', '-fgnu89-inline', ...lenient],
        ['-std=gnu2x', '-fcommon', ...lenient],
      ];
}

/** Whether a course's flags are meant to refuse programs, so that none of our leniency applies. */
export function isStrict(courseFlags: readonly string[]): boolean {
  return courseFlags.some((flag) => /^-(Werror|-?pedantic-errors)/.test(flag));
}

/** A name as long as `main`, so that a message's carets stay in place. */
export const VOID_MAIN = '_Vmn';

/** `void main` leaves its exit code to chance, so it is called from a main that returns 0. */
export function withIntMain(text: string, code: string): string {
  const found = /\bmain(?<=\bvoid\s+main)\s*\(([^()]*)\)\s*\{/.exec(code);
  if (!found) return text;
  const renamed = text.slice(0, found.index) + VOID_MAIN + text.slice(found.index + 'main'.length);
  const args = /\w\W+\w/.test(found[1] ?? '') ? 'argc, argv' : '';
  const caller = `int main(int argc, char **argv) { ${VOID_MAIN}(${args}); return 0; }`;
  // A missing brace is then reported at a line that the student has.
  return `${renamed}\n#line ${text.trimEnd().split('\n').length}\n${caller}\n`;
}
