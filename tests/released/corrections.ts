/** What differs from the release on purpose, because the release was wrong. Each matches the text of a break. */
const CORRECTIONS = [
  // These strings had no bound, and a long one could stall the gateway. No value that worked comes near the bounds.
  /\b(nickname|opponent|players?|around|\w*[tT]oken|lastEventId|game|playedAt|since|from|to|amount)\b\S*: maxLength was not set,/,
];

export const isCorrection = (text: string) => CORRECTIONS.some((pattern) => pattern.test(text));
