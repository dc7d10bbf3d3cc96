import { describe } from '@jest/globals';
import { InProcessEventLog } from './in-process.event-log.js';
import { testEventLog } from './testing/event-log-suite.js';

describe('the event log in process', () => testEventLog(() => new InProcessEventLog()));
