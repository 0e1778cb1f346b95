const n = Number(require('prompt-sync')()('Number? '));
console.log('Double:', n * n);
