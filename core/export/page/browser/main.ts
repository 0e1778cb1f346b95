import { messageOf } from '../../../support/usage-error';
import type { PageSuite } from '../suite';
import { Assignment } from './assignment';
import { CheckPanel } from './check-panel';
import { openComparePanel } from './compare-panel';
import { byId, element, textOfElement } from './dom';
import { openPlayPanel } from './play-panel';
import { loadReferences } from './references';
import { showSamples } from './samples';

async function main(): Promise<void> {
  const suite = JSON.parse(textOfElement('suite')) as PageSuite;
  const assignment = new Assignment(suite, await loadReferences());
  showSamples(assignment);
  openComparePanel(assignment);
  if (suite.pythonVersion) new CheckPanel(assignment).open();
  else removeSection('check');
  if (assignment.references.length > 0) openPlayPanel(assignment);
  else removeSection('play');
  document.body.classList.remove('is-starting');
}

function removeSection(id: string): void {
  byId(id).remove();
  document.querySelector(`nav a[href="#${id}"]`)?.remove();
}

main().catch((error: unknown) => {
  const words = `This page did not start. Tell your instructor: ${messageOf(error)}`;
  document.querySelector('header')?.append(element('p', { role: 'alert' }, words));
});
