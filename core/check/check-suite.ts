export { checkSuite } from './check';
