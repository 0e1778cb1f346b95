// Fails if imports go round in a circle. Imports of types count, which bundlers and ESLint's rule pass over.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const done = new Set();

/** @param {string} file @param {string[]} importers */
function visit(file, importers) {
  if (importers.includes(file)) {
    const circle = [...importers.slice(importers.indexOf(file)), file];
    console.error(`A circle of imports: ${circle.map((each) => relative('.', each)).join(' → ')}`);
    process.exitCode = 1;
  } else if (!done.has(file) && fileNames.includes(file)) {
    done.add(file);
    for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      const { resolvedModule } = ts.resolveModuleName(fileName, file, options, ts.sys);
      if (resolvedModule) visit(resolvedModule.resolvedFileName, [...importers, file]);
    }
  }
}

for (const file of fileNames) visit(file, []);
