import { c } from './c/c';
import { java } from './java/java';
import { javascript } from './javascript/javascript';
import type { Language } from './language';
import { python } from './python/python';
import type { Syntax } from '../judge/traits';
import { LIKE_C } from './syntax';

export const LANGUAGES: readonly Language[] = [java, c, python, javascript];

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ fileName }) => fileName.test(withPlainExtension(file)));
}

/** Compilers know `Main.java`, but not `Main.JAVA`. */
export function withPlainExtension(file: string): string {
  return file.replace(/\.\w+$/, (extension) => extension.toLowerCase());
}

export function syntaxOf(file: string): Syntax {
  return languageOf(file)?.traits.syntax ?? LIKE_C;
}
