import type { Page } from 'playwright-core';

/** Runs in the page. It notes each command, and can lose the answer to one along with all that follows it. */
function watchFetch() {
  const { fetch: send, setTimeout: setTimer } = window;
  const network = { commands: [], busy: 0, readsWhileDown: 0, cutAt: null, outage: null, mend: () => {} };
  const holdBack = () =>
    new TransformStream({ transform: async (chunk, next) => next.enqueue((await network.outage, chunk)) });

  async function exchange(url, init) {
    if (network.outage && init.method === 'GET') network.readsWhileDown++;
    if (network.outage) throw new TypeError('The network is down');
    const isCut = init.method !== 'GET' && network.cutAt !== null && url.includes(network.cutAt);
    if (isCut) {
      network.cutAt = null;
      network.outage = new Promise((resolve) => {
        // The pushes that were held back come after the press, since they may take its button away.
        network.mend = () => ((network.outage = null), setTimer(resolve));
      });
    }
    const answer = await send(url, init);
    if (url.endsWith('/me/events') && answer.ok)
      return new Response(answer.body.pipeThrough(holdBack()), answer);
    if (init.method !== 'GET') {
      const requestId = answer.headers.get('x-request-id');
      network.commands.push({ url, requestId, body: await answer.clone().text() });
    }
    if (isCut) throw new TypeError('The answer is lost');
    return answer;
  }

  Object.assign(window, {
    network,
    fetch: (url, init) => (network.busy++, exchange(url, init).finally(() => network.busy--)),
    // The SDK pauses for up to half a second between its own tries.
    setTimeout: (work, delayMs, ...rest) =>
      setTimer(work, network.outage && delayMs <= 500 ? 0 : delayMs, ...rest),
  });
}

export const WATCH_FETCH = `(${watchFetch})()`;

/** The next command to such a path acts, but its answer is lost, and the network stays down. */
export const loseNextAnswer = (page: Page, path = '') => page.evaluate((at) => (network.cutAt = at), path);

/** The network comes back just as the user presses again, so the page has learned nothing meanwhile. */
export const mendAtNextPress = (page: Page) =>
  page.evaluate(() => addEventListener('click', () => network.mend(), { capture: true, once: true }));

export const mendNow = (page: Page) => page.evaluate(() => ((network.cutAt = null), network.mend()));

/** Waits until this many commands are answered and the page has stopped asking, and gives them all. */
export async function answeredCommands(page: Page, count: number) {
  await page.waitForFunction((least) => network.commands.length >= least, count, { polling: 10 });
  return page.evaluate(async () => {
    for (let quiet = 0; quiet < 4; quiet = network.busy > 0 ? 0 : quiet + 1)
      await new Promise((resolve) => setTimeout(resolve, 10));
    return network.commands;
  });
}
