// Says which Node this is. Node cannot start without threads, so it starts none of its own.
console.log('Node', process.versions.node);
