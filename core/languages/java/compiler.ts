import { createHash } from 'node:crypto';
import { delimiter, join } from 'node:path';
import { BUILD_MEMORY, type BuildTools } from '../build-tools';
import { CompileServer, type Sources } from '../compile-server';
import type { Project } from '../language';
import { readClassFile, type ClassFile } from './class-file';
import COMPILE_SERVER from './CompileServer.java?raw';
import CONSOLE from './Console.java?raw';
import DRAWS from './Draws.java?raw';
import { findJdk, JVM_FLAGS } from './jdk';
import SEEDED from './Seeded.java?raw';
import START from './Start.java?raw';
import WARM_HOST from './WarmHost.java?raw';

const HOST = Object.entries({
  'Start.java': START,
  'Console.java': CONSOLE,
  'Draws.java': DRAWS,
  'Seeded.java': SEEDED,
  'WarmHost.java': WARM_HOST,
});

export interface Javac {
  /** Throws a BuildError with the compiler's messages. */
  compile(sources: Sources, flags?: readonly string[]): Promise<ClassFile[]>;
  /** Our copies of the instructor's jars. */
  jars: string[];
}

/** One compiler serves all solutions that are provided with the same jars. */
export function compilerFor({ provided, files }: Project, tools: BuildTools): Javac {
  const jars = [...provided]
    .filter((name) => /\.jar$/i.test(name))
    .map((name) => files.get(name) ?? '');
  const key = jars.map((bytes) => createHash('sha256').update(bytes).digest('hex'));
  return tools.once(`javac ${key.join()}`, () => {
    const folder = tools.shared.folder(jars.map((bytes, index) => [`${index}.jar`, bytes])).path;
    return startCompiler(
      jars.map((_, index) => join(folder, `${index}.jar`)),
      tools,
    );
  });
}

/** The folder of our own classes. They use no jar, so whichever compiler comes first builds them. */
export function buildHostClasses({ compile }: Javac, tools: BuildTools): Promise<string> {
  return tools.once('java host', async () => {
    const classes = await compile(HOST);
    return tools.shared.folder(classes.map(({ name, bytes }) => [`${name}.class`, bytes])).path;
  });
}

function startCompiler(jars: string[], tools: BuildTools): Javac {
  const { java, readable } = findJdk(tools);
  const memory = ['-Xms128m', `-Xmx${BUILD_MEMORY}m`, '-Xss16m'];
  const server = new CompileServer(
    {
      source: ['CompileServer.java', COMPILE_SERVER],
      words: [java, ...JVM_FLAGS, ...memory, `-Dgoldenrun.jars=${jars.join(delimiter)}`],
      readable: [...readable, ...jars],
    },
    tools,
  );
  const classOf = (result: Buffer): ClassFile => {
    const sourceEnd = result.indexOf(0);
    return readClassFile(result.subarray(sourceEnd + 1), result.toString('utf8', 0, sourceEnd));
  };
  return { jars, compile: async (...given) => (await server.compile(...given)).map(classOf) };
}
