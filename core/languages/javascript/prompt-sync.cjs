// Stands in for the package prompt-sync, which echoes each key itself, as a terminal does.
const fs = require('fs');

function readLine() {
  const bytes = [];
  const byte = Buffer.alloc(1);
  while (fs.readSync(0, byte) > 0) {
    if (byte[0] === 10) return Buffer.from(bytes).toString().replace(/\r$/, '');
    bytes.push(byte[0]);
  }
  return bytes.length > 0 ? Buffer.from(bytes).toString() : null;
}

module.exports = (config = {}) => {
  function prompt(ask, value) {
    const options = [ask, value].find((given) => given && typeof given === 'object') ?? {};
    process.stdout.write(String((ask === options ? options.ask : ask) ?? ''));
    const line = readLine();
    if (line === null && config.eot) process.exit(0);
    return line === '' ? (value === options ? options.value : value) || '' : line;
  }
  prompt.history = config.history;
  prompt.hide = (ask) => prompt(ask);
  return prompt;
};
// As `tsc` has it by default, `import * as promptSync` gives the function itself.
Object.assign(module.exports, { __esModule: true, default: module.exports });
