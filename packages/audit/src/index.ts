export { audit, type CheckReport, type Report } from './audit.js';
export type { Subject } from './check.js';
