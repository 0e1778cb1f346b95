// Puts the one file together.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeMarkup } from '../../judge/report/markup';
import type { PackedPage } from './pack';
import type { PackedPython } from './packed-python';

/** `parts` is the folder that scripts/build/page.ts fills. */
export function pageHtml(
  page: PackedPage,
  python: PackedPython | undefined,
  parts: string,
): string {
  const read = (name: string): string => readFileSync(join(parts, name), 'utf8');
  const licences = [read('licences.txt'), ...(python ? [read('python-licences.txt')] : [])];
  const title = escapeMarkup(page.suite.title);
  const blanks: Record<string, string> = { title, licences: escapeMarkup(licences.join('\n\n')) };
  const body = read('body.html').replace(/\{\{(\w+)\}\}/g, (_, name: string) => blanks[name] ?? '');
  const style = read('page.css');
  const references = inlineCode(page.references);
  const script = inlineCode(read('main.js'));
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(style)}`,
    `script-src ${hashOf(references)} ${hashOf(script)}${python ? " data: 'wasm-unsafe-eval'" : ''}`,
    `worker-src ${python ? 'data:' : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  // Python comes last, so that the page works while the browser still reads it.
  const rest = python && [
    `<script id="worker" type="text/plain">${inlineCode(read('worker.js'))}</script>`,
    `<script id="python" type="application/json">${inlineJson(python)}</script>`,
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: check your program</title>
<style>${style}</style>
</head>
<body class="is-starting">
${body}
<script id="suite" type="application/json">${inlineJson(page.suite)}</script>
<script id="references">${references}</script>
<script>${script}</script>
${rest?.join('\n') ?? ''}
</body>
</html>
`;
}

function inlineJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** Code that cannot end its element, and that HTML's parser leaves as it is, so that its hash holds. */
function inlineCode(code: string): string {
  return code
    .replace(/<(?=\/script|!--)/gi, '\\x3c')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\0', '\\x00');
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}
