import { randomBytes } from 'node:crypto';
import { LOOPBACK } from '@duelog/local-stack';
import type { Environment } from './duelog-process.js';

const secret = () => randomBytes(24).toString('hex');

/** What every stack of a test begins with: keys and a namespace of its own, on the run's MongoDB. */
export const stackEnvironment = (port: number): Environment => ({
  PORT: String(port),
  DUELOG_URL: `http://${LOOPBACK}:${port}`,
  DUELOG_NAMESPACE: `test${randomBytes(6).toString('hex')}`,
  DUELOG_ADMIN_KEY: secret(),
  DUELOG_REFEREE_KEY: secret(),
  DUELOG_JWT_SECRET: secret(),
  DUELOG_SERVICE_SECRET: secret(),
  MONGODB_URL: process.env.MONGODB_URL,
});
