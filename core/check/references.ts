export type { LoadProgram } from './cases';
