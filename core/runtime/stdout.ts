import { writeSync } from 'node:fs';

/**
 * Writes straight to the descriptor, since setting up `process.stdout` takes longer than a whole
 * game. The stream takes over where that cannot work: on a Windows console, and on a full pipe.
 */
export function openStdout(
  onError: (error: NodeJS.ErrnoException) => void,
): (text: string) => void {
  const openStream = (): NodeJS.WriteStream => process.stdout.on('error', onError);
  let stream = process.platform === 'win32' ? openStream() : undefined;
  return (text) => {
    let bytes = Buffer.from(text);
    try {
      while (!stream && bytes.length > 0) bytes = bytes.subarray(writeSync(1, bytes));
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException;
      if (error.code === 'EAGAIN') stream = openStream();
      else onError(error);
    }
    stream?.write(bytes);
  };
}
