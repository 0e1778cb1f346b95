const n = Number(require('prompt-sync')()('Number? '));
console.log('double:', 2 * n);
