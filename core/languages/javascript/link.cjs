// Joins the modules of a reference, and gives the exports of the first. `outside` is a `require` for all else.
module.exports = async (modules, outside) => {
  const loaded = [];
  function start(index) {
    const { file, imports, run } = modules[index];
    const inside = (specifier) => {
      const other = imports[specifier];
      if (typeof other !== 'number') return outside(specifier, file);
      if (!loaded[other]) start(other);
      return loaded[other].exports;
    };
    const own = { exports: {} };
    loaded[index] = own;
    const folder = file.slice(0, file.lastIndexOf('/') + 1);
    return run.call(own.exports, own.exports, inside, own, file, folder, { url: `file://${file}` });
  }
  await start(0);
  return loaded[0].exports;
};
