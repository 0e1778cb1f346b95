// Published as `goldenrun/runtime`.
export * from '..';
export { play } from './readline-host';
