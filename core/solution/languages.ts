import { c } from './c/c';
import { java } from './java/java';
import { javascript } from './javascript/javascript';
import type { Language } from './language';
import { python } from './python/python';

export const LANGUAGES: readonly Language[] = [java, c, python, javascript];

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ fileName }) => fileName.test(withPlainExtension(file)));
}

/** Compilers know `Main.java`, but not `Main.JAVA`. */
export function withPlainExtension(file: string): string {
  return file.replace(/\.\w+$/, (extension) => extension.toLowerCase());
}
