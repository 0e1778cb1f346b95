// The steps of grading a class, in their order.
export { takeIn } from './lms/intake';
export { openGradebook } from './lms/gradebook';
export { ResumeCache } from './resume-cache';
export { gradeClass } from './grade-class';
export { writeResults } from './write-results';
