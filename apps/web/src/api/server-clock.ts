/** The Date header holds whole seconds and takes time to arrive, so a smaller difference means nothing. */
const TOLERANCE_MS = 3_000;

let aheadMs = 0;

/** Deadlines are by the server's clock, and this device's may be minutes off. */
export const serverNow = () => Date.now() + aheadMs;

export const fetchNotingTime: typeof fetch = async (...request) => {
  const answer = await fetch(...request);
  const seenMs = Date.parse(answer.headers.get('date') ?? '') + 500 - Date.now();
  if (Math.abs(seenMs - aheadMs) > TOLERANCE_MS) aheadMs = seenMs;
  return answer;
};
