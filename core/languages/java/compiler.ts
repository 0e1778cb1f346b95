import { createHash } from 'node:crypto';
import { delimiter, join } from 'node:path';
import { BUILD_MEMORY, type BuildTools } from '../build-tools';
import { CompileServer, type Sources } from '../compile-server';
import type { Project } from '../language';
import { readClassFile, type ClassFile } from './class-file';
import { findKeptHelpers, HOST_SOURCES, SERVER_SOURCE } from './helpers';
import { findJdk, JVM_FLAGS } from './jdk';

const MEMORY_FLAGS = ['-Xms128m', `-Xmx${BUILD_MEMORY}m`, '-Xss16m'];

export interface Javac {
  /** Throws a BuildError with the compiler's messages. */
  compile(sources: Sources, flags: readonly string[]): Promise<ClassFile[]>;
  /** Gives the folder of the host's classes. */
  buildHost(): Promise<string>;
  /** Our copies of the instructor's jars. */
  jars: string[];
}

/** One compiler serves all solutions that are provided with the same jars. */
export function findJavac({ provided, files }: Project, tools: BuildTools): Promise<Javac> {
  const jars = [...provided]
    .filter((name) => /\.jar$/i.test(name))
    .map((name) => files.get(name) ?? '');
  const key = jars.map((bytes) => createHash('sha256').update(bytes).digest('hex'));
  return tools.once(`javac ${key.join()}`, () => {
    const folder = tools.shared.folder(jars.map((bytes, index) => [`${index}.jar`, bytes])).path;
    const copies = jars.map((_, index) => join(folder, `${index}.jar`));
    return prepareJavac(copies, tools);
  });
}

async function prepareJavac(jars: string[], tools: BuildTools): Promise<Javac> {
  const { java, readable } = findJdk(tools);
  const kept = await findKeptHelpers(tools);
  const words = [java, ...JVM_FLAGS, ...MEMORY_FLAGS, `-Dgoldenrun.jars=${jars.join(delimiter)}`];
  const server = new CompileServer(
    {
      source: SERVER_SOURCE,
      words,
      quickWords: kept && [...words, ...kept.archiveFlags, '-cp', kept.classes, 'CompileServer'],
      readable: [...readable, ...jars],
    },
    tools,
  );

  async function compileHost(): Promise<string> {
    const classes = (await server.compileInTurn(HOST_SOURCES)).map(readResult);
    return tools.shared.folder(classes.map(({ name, bytes }) => [`${name}.class`, bytes])).path;
  }

  return {
    jars,
    compile: async (sources, flags) => (await server.compile(sources, flags)).map(readResult),
    // The host uses no jar, so whichever compiler comes first builds it.
    buildHost: async () => kept?.classes ?? tools.once('java host', compileHost),
  };
}

/** The name of a source, NUL, and a class. */
function readResult(result: Buffer): ClassFile {
  const sourceEnd = result.indexOf(0);
  return readClassFile(result.subarray(sourceEnd + 1), result.toString('utf8', 0, sourceEnd));
}
