const KEY_BYTES = 16;

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
