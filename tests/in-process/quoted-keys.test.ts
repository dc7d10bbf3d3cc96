import { createHmac, hash } from 'node:crypto';
import { connectDatabase } from '@duelog/event-store';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { connect } from '../support/api.js';
import { startInProcess } from '../support/start-in-process.js';

let stack, api;

beforeAll(async () => {
  stack = await startInProcess();
  api = connect(stack);
});

afterAll(() => stack?.stop());

const pay = ({ id }, key, amount = '1.00') =>
  api.admin.post(`/admin/players/${id}/adjustments`, { amount, reason: 'prize' }, { 'idempotency-key': key });

const paymentsTo = async (player) =>
  (await player.readAll('/me/ledger')).filter(({ reason }) => reason === 'adjustment').length;

test.each([
  ['abc', '"abc"'],
  ['"def"', 'def'],
  ['"a\\"b\\\\c"', 'a"b\\c'],
  ['k'.repeat(255), `"${'k'.repeat(255)}"`],
])('a key is the same with quotes and without (%#)', async (first, second) => {
  const ann = await api.player();
  const paid = await pay(ann, first);

  expect(await pay(ann, second)).toMatchObject({ status: paid.status, body: paid.body });
  expect(await pay(ann, first)).toMatchObject({ status: paid.status, body: paid.body });
  expect((await pay(ann, second, '2.00')).outcome).toBe('422 idempotency_key_reused');
  expect(await paymentsTo(ann)).toBe(1);
});

test('a quoted key that release 0.1.0 stored, quotes and all, is known again', async () => {
  const ann = await api.player();
  const paid = await pay(ann, 'old');
  const keyOf = (key) => `request/admin/${hash('sha256', key, 'base64url')}`;
  const request = JSON.stringify([
    'POST',
    '/admin/players/{player}/adjustments',
    { player: ann.id },
    { amount: '1.00', reason: 'prize' },
  ]);
  const printOf = (key) => createHmac('sha256', key).update(request).digest('base64url');
  const accounts = await connectDatabase(stack.mongodbUrl, `${stack.namespace}_accounts`);
  const rewritten = await accounts
    .collection('commits')
    .updateOne(
      { keys: keyOf('old'), fingerprint: printOf('old') },
      { $set: { 'keys.$': keyOf('"old"'), fingerprint: printOf('"old"') } },
    );
  await accounts.close();
  expect(rewritten.modifiedCount).toBe(1);

  expect(await pay(ann, '"old"')).toMatchObject({ status: paid.status, body: paid.body });
  expect((await pay(ann, '"old"', '2.00')).outcome).toBe('422 idempotency_key_reused');
  expect(await paymentsTo(ann)).toBe(1);
});
