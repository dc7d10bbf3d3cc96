export { backUp } from './back-up.js';
export { BackupError, BackupFile, type Summary } from './backup-file.js';
export { restore } from './restore.js';
