// What `grade` writes holds hidden cases and other students' work, so it is never a case's data.

const RESULT =
  /^((grades|review|overrides)\.csv|gradebook\.\w+|report\.html|feedback(\.zip)?|earlier|\.progress)$/;

/** The names in a folder that may be data. A folder of results has none, unless the suite lies in it too. */
export function dropResults(names: readonly string[], isListed: boolean): readonly string[] {
  const has = (name: string): boolean => names.includes(name);
  const hasResults = has('.progress') || ['grades.csv', 'report.html', 'feedback'].every(has);
  if (!hasResults) return names;
  return isListed ? names.filter((name) => !RESULT.test(name)) : [];
}
