const third = Number(require('prompt-sync')()('Metres? ')) / 3000;
console.log('Each third:', third.toFixed(2), 'km');
console.log('Have a nice walk');
