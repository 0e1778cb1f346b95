// Built into a file of its own, which is loaded only where TypeScript is run.
import { basename } from 'node:path';
import { transform } from 'sucrase';
import { codeOf } from '../../judge/source-text';
import type * as Namespaces from './lower-namespaces';
import { SYNTAX } from './traits';

const NAMESPACE = /(?<!declare\s+)\b(namespace|module)\s+[\p{L}_$][\p{L}\d_$.]*\s*\{/u;

export interface TranslationOptions {
  format: 'commonjs' | 'module';
  /** TypeScript's `useDefineForClassFields`. */
  definesFields: boolean;
}

export interface Translation {
  code: string;
  /** JSON. */
  sourceMap: string;
}

/** Where a source cannot be read. */
export interface SyntaxSlip {
  message: string;
  line: number;
  column: number;
}

export function removeTypes(
  name: string,
  text: string,
  { format, definesFields }: TranslationOptions,
): Translation | SyntaxSlip {
  const isTyped = /ts$/.test(name);
  const translate = (source: string): ReturnType<typeof transform> =>
    transform(source, {
      transforms: [
        ...(isTyped ? (['typescript'] as const) : []),
        ...(format === 'commonjs' ? (['imports'] as const) : []),
      ],
      disableESTransforms: definesFields || !isTyped,
      filePath: basename(name),
      sourceMapOptions: { compiledFilename: basename(name) },
    });
  try {
    // sucrase would drop a namespace in silence.
    if (!isTyped || !NAMESPACE.test(codeOf(text, SYNTAX))) {
      const { code, sourceMap } = translate(text);
      return { code, sourceMap: JSON.stringify(sourceMap) };
    }
  } catch {
    // It also runs past an unclosed string, so swc is left to say where the slip is.
  }
  try {
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const { lowerNamespaces } = require('./lower-namespaces') as typeof Namespaces;
    const lowered = lowerNamespaces(basename(name), text, definesFields);
    // sucrase keeps every line in place, so swc's map still holds.
    return { code: translate(lowered.code).code, sourceMap: lowered.map ?? '' };
  } catch (error) {
    return slipOf(error);
  }
}

/** sucrase gives a `loc`, and swc the other two. */
function slipOf(error: unknown): SyntaxSlip {
  const { message, loc, startLine, startColumn } = error as {
    message: string;
    loc?: { line: number; column: number };
    startLine?: number;
    startColumn?: number;
  };
  return {
    message: message.replace(/^Error transforming .*?: | \(\d+:\d+\)$/g, ''),
    line: loc?.line ?? startLine ?? 1,
    column: loc ? loc.column - 1 : (startColumn ?? 0),
  };
}
