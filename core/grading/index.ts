// The steps of grading a class, in their order.
export { takeIn } from './submissions/intake';
export { openGradebook } from './gradebook';
export { Progress } from './progress';
export { gradeClass } from './grade-class';
export { writeResults } from './write-results';
