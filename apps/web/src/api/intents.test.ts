import { DuelogError } from '@duelog/client';
import { expect, test } from '@jest/globals';
import { attempt, MAX_KEPT_REQUESTS } from './intents.js';

const problem = (status, code) => new DuelogError({ status, code, detail: '' });
const LOST = problem(0, 'unreachable');

/** Makes one try, whose requests fail as given, and gives those requests. */
async function press(run, failures = [], subject = undefined) {
  const requests = [];
  const call = async (input, { idempotencyKey }) => {
    const failure = failures[requests.length];
    requests.push({ input, idempotencyKey });
    if (failure) throw failure;
  };
  await attempt(new Proxy({}, { get: () => call }), run, subject).catch(() => undefined);
  return requests;
}

const train = (attribute) => (api) => api.trainCharacter({ attribute });

test('a key outlasts lost answers, failures of the server and rate limits, and ends with a success', async () => {
  const first = await press(train('hp'), [LOST]);
  for (const failure of [problem(500, 'internal'), problem(429, 'rate_limited'), undefined])
    expect(await press(train('hp'), [failure])).toEqual(first);
  expect(await press(train('hp'))).not.toEqual(first);
});

test('a step that succeeded is repeated under its key when a later step failed', async () => {
  const enter = async (api) => [
    await api.register({ nickname: 'Ada' }),
    await api.logIn({ nickname: 'Ada' }),
  ];
  const [registration] = await press(enter, [undefined, problem(401, 'invalid_credentials')]);
  expect((await press(enter))[0]).toEqual(registration);
});

test('after another command, joining the queue is a new intent, and a training is still the old one', async () => {
  const join = (api) => api.openTicket({ game: 'classic' });
  const [joined, trained] = [await press(join, [LOST]), await press(train('mental'), [LOST])];
  await press((api) => api.cancelTicket());
  expect(await press(join)).not.toEqual(joined);
  expect(await press(train('mental'))).toEqual(trained);
});

test('an intent with a subject repeats its first input, until that is refused', async () => {
  const order = (stefamonIds) => (api) => api.orderTeam({ stefamonIds });
  const first = await press(order(['1', '3', '2']), [LOST], '3 earlier');
  expect(await press(order(['3', '1', '2']), [problem(400, 'invalid_request')], '3 earlier')).toEqual(first);
  expect(await press(order(['3', '1']), [], '3 earlier')).toMatchObject([
    { input: { stefamonIds: ['3', '1'] } },
  ]);
});

test('only the latest requests are kept', async () => {
  const first = await press(train('strength'), [LOST]);
  for (let other = 0; other < MAX_KEPT_REQUESTS; other++) await press(train(other), [LOST]);
  expect(await press(train('strength'))).not.toEqual(first);
});
