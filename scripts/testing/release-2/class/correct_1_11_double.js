const n = Number(require('prompt-sync')()('Number? '));
console.log('Double:', 2 * n);
