// Appended to the package readline-sync, where it replaces the function that drives the terminal.
/* exported _readlineSync */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- the package's own code calls it
function _readlineSync(options) {
  const { readSync, writeSync } = require('fs');
  if (options.display) writeSync(1, options.display);
  options.display = '';
  if (options.displayOnly) return '';

  const [bytes, byte] = [[], Buffer.alloc(1)];
  while (byte[0] !== 10) {
    if (readSync(0, byte) > 0) bytes.push(byte[0]);
    else if (bytes.length > 0) break;
    else throw new Error('EOFError: the input has ended.');
  }
  const line = Buffer.from(bytes)
    .toString()
    .replace(/\r?\n$/, '');
  if (!options.keyIn) return options.keepWhitespace ? line : line.trim();
  // A key is the first of its line that is allowed.
  const key = options.limit
    ? new RegExp(`[${options.limit}]`, options.caseSensitive ? '' : 'i')
    : /^.?/;
  return key.exec(line)?.[0] ?? _readlineSync(options);
}
