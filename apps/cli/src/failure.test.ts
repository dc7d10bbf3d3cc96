import { expect, test } from '@jest/globals';
import { describeFailure } from './failure.js';

const named = (name, message) => Object.assign(new Error(message), { name });

test("MongoDB's own refusal is told by its cause, and a bug by its trace", () => {
  expect(describeFailure(named('MongoServerError', 'too many connections'))).toBe(
    'MongoDB refused: too many connections',
  );
  expect(describeFailure(named('TypeError', 'oops'))).toContain('failure.test.ts');
});
