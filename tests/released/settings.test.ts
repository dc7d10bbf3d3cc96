import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { settingBreaks } from './settings.js';

const released = { PORT: { default: '80', accepts: ['0', '99'] }, LOGIN: { accepts: ['plain', 'scram'] } };
const port = z.coerce.number();
const schema = z.object({ PORT: port.max(99).default(80), LOGIN: z.enum(['plain', 'scram']).optional() });

test.each([
  ['LOGIN: was removed', schema.omit({ LOGIN: true })],
  ['LOGIN: no longer accepts "plain"', schema.extend({ LOGIN: z.enum(['scram']).optional() })],
  ['PORT: no longer accepts "99"', schema.extend({ PORT: port.max(98).default(80) })],
  ['PORT: the default is no longer "80"', schema.extend({ PORT: port.default(81) })],
  ['LOGIN: the default is no longer empty', schema.extend({ LOGIN: z.string().default('plain') })],
  ['REGION: is now required', schema.extend({ REGION: z.string() })],
])('the check finds %s', (finding, changed) => {
  expect(settingBreaks(released, changed)).toEqual([finding]);
});

test('a new optional setting and a wider range are no break', () => {
  const wider = schema.extend({ PORT: port.default(80), REGION: z.string().optional() });
  expect(settingBreaks(released, wider)).toEqual([]);
});
