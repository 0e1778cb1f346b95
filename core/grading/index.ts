// The steps of grading a class, in their order.
export { takeIn } from './lms/intake';
export { openGradebook } from './lms/gradebook';
export { ResumeCache } from './resume-cache';
export { gradeClass, withholdForFaultyGoldens } from './grade-class';
export { isAmong, withAdded } from './late-hand-ins';
export { gradebookName, writeResults } from './write-results';
