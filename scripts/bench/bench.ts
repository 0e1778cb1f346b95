// `npm run bench` prints the table of speeds. A word after `--` picks some rows, or another measurement.
import { explaining } from './explaining';
import { faults } from './faults';
import { scale } from './scale';
import { speed } from './speed';
import { turns } from './turns';

const [word = ''] = process.argv.slice(2);
const other = new Map(Object.entries({ explaining, faults, scale, turns })).get(word);
if (other) other();
else speed(word);
