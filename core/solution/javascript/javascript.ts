import { join } from 'node:path';
import { canRun } from '../../process/find-tool';
import { BuildError, type Language } from '../language';
import { stemsNamed } from '../source-text';

const LOCAL_IMPORT = /['"](\.{1,2}\/[^'"\n]+)['"]/g;

export const javascript: Language = {
  name: 'JavaScript',
  fileName: /\.[cm]?js$/,
  companions: ['package.json'],
  mayStart: () => true,
  refersTo: (text, stem) => stemsNamed(text, LOCAL_IMPORT).includes(stem),

  async build({ entry, home, stage }, tools) {
    const node = canRun(process.execPath, tools.isolation.user)
      ? process.execPath
      : tools.require(['node'], 'Install Node.js for all users.');
    const folder = stage();
    const script = join(folder, entry);
    const readable = [node];
    const complaint = await tools.complaintOf([node, '--check', script], {
      scratch: home.path,
      cwd: folder,
      readable,
    });
    if (complaint !== undefined) {
      throw new BuildError(complaint.replaceAll(join(folder, '/'), '').replace(/\n\s+at [^]*/, ''));
    }
    return {
      // V8's memory reducer keeps a timer, which would hide that the program is waiting.
      command: (memoryLimit) => [
        node,
        '--no-memory-reducer',
        `--max-old-space-size=${Math.ceil(memoryLimit)}`,
        script,
      ],
      readable,
      builtIn: folder,
      memoryOverhead: 64,
    };
  },
};
