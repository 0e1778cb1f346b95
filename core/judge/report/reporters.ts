import type { Paint } from './show-mistake';
import { github } from './github';
import { json } from './json';
import { junit } from './junit';
import { pretty } from './pretty';
import type { Report } from './report';
import { tap } from './tap';

type Reporter = (report: Report, paint: Paint) => string;

export const REPORTERS = { pretty, json, junit, tap, github } satisfies Record<string, Reporter>;
