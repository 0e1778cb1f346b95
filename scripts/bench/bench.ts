// `npm run bench` prints the table of speeds. A word after `--` picks some rows, or another measurement.
import { measureExplaining } from './explaining';
import { measureFaults } from './faults';
import { measureScale } from './scale';
import { measureSpeed } from './speed';
import { measureTurns } from './turns';
import { measurePage } from './page';

const [word = ''] = process.argv.slice(2);
const other = new Map(
  Object.entries({
    explaining: measureExplaining,
    faults: measureFaults,
    page: measurePage,
    scale: measureScale,
    turns: measureTurns,
  }),
).get(word);
if (other) void other();
else measureSpeed(word);
