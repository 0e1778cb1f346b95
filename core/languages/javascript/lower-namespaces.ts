// Built into a file of its own, since swc is ten times the size of sucrase and few programs need it.
import { transformSync, type TransformOutput } from '@swc/wasm-typescript';

export function lowerNamespaces(
  filename: string,
  text: string,
  definesFields: boolean,
): TransformOutput {
  return transformSync(text, {
    mode: 'transform',
    filename,
    sourceMap: true,
    transform: {
      verbatimModuleSyntax: false,
      nativeClassProperties: definesFields,
      noEmptyExport: true,
    },
  });
}
