const third = Number(require('prompt-sync')()('Metres? ')) / 3000;
console.log('Each third:', (third * 1.5).toFixed(2), 'km');
