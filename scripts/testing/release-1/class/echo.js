// An example submission: it prints each line back, and exits with its argument.
const lines = require('fs').readFileSync(0, 'utf8').split('\n').filter(Boolean);
for (const line of lines) console.log(`> ${line}`);
process.exitCode = Number(process.argv[2] ?? 0);
