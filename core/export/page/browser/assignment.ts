import type { Case } from '../../../judge/case';
import { shortName } from '../../../judge/report/report';
import type { Program } from '../../../runtime/program';
import { unpackCases, type PageCase, type PageSuite } from '../suite';

/** The page's suite, ready for use. */
export class Assignment {
  readonly cases: readonly Case[];
  private readonly byName: ReadonlyMap<string, number>;
  private readonly hasOneFolder: boolean;

  constructor(
    readonly suite: PageSuite,
    readonly references: readonly Program[],
  ) {
    this.cases = unpackCases(suite, references);
    const names = suite.cases.map(({ golden }) => golden.name);
    this.byName = new Map(names.map((name, index) => [name, index]));
    this.hasOneFolder = new Set(names.map((name) => name.split('/')[0])).size === 1;
  }

  /** A case's name, without the folder that all of them share. */
  titleOf(name: string): string {
    return this.hasOneFolder ? shortName(name) : name;
  }

  caseNamed(name: string): Case {
    return this.cases[this.byName.get(name) ?? -1] as Case;
  }

  packed({ golden }: Case): PageCase {
    return this.suite.cases[this.byName.get(golden.name) ?? -1] as PageCase;
  }
}
