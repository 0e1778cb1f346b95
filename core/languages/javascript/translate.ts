// One file of TypeScript, or of JavaScript that is used with it, as code that Node can run.
import { compileFunction } from 'node:vm';
import { messageOf } from '../../support/usage-error';
import { BuildError } from '../language';
import type * as Remover from './remove-types';
import type { Translation, TranslationOptions } from './remove-types';

/** Throws a BuildError for a syntax error. */
export function translate(name: string, text: string, options: TranslationOptions): Translation {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { removeTypes } = require('./remove-types') as typeof Remover;
  const result = removeTypes(name, text.replace(/^#!/, '//'), options);
  if ('code' in result) return result;
  const caret = `${' '.repeat(Math.max(0, result.column))}^`;
  throw syntaxError(name, text, result.line, `${caret}\n\nSyntaxError: ${result.message}`);
}

/**
 * Whether this CommonJS has what only an ES module may: a top-level `await`, or `import.meta`.
 * It throws a BuildError for what sucrase lets through, such as a name that is declared twice.
 */
export function needsModule(name: string, text: string, commonJs: string): boolean {
  if (!compileError(commonJs)) return false;
  const error = compileError(`return async () => { ${withImportMeta(commonJs)}\n}`);
  if (!error) return true;
  const line = Number(/^source:(\d+)/.exec(error.stack ?? '')?.[1] ?? 1);
  throw syntaxError(name, text, line, `\nSyntaxError: ${messageOf(error)}`);
}

/** Code in which a variable `import$meta` stands for what a script may not say. */
export function withImportMeta(code: string): string {
  return code.replace(/\bimport\.meta\b/g, () => 'import$meta');
}

function compileError(code: string): Error | undefined {
  try {
    compileFunction(code, [], { filename: 'source' });
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

function syntaxError(name: string, text: string, line: number, rest: string): BuildError {
  const quoted = text.split('\n', line)[line - 1]?.replaceAll('\t', ' ') ?? '';
  return new BuildError(`${name}:${line}\n${quoted}\n${rest}`);
}
