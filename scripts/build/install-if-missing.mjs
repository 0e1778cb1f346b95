// Lets `npm start` and `npm test` work on a fresh clone. Plain JavaScript, since no compiler is there yet.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/esbuild') || !existsSync('node_modules/jest')) {
  console.error('Installing dependencies...');
  // No dependency needs its install script, and ours would start this build a second time.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    stdio: ['ignore', 2, 2],
  });
}
