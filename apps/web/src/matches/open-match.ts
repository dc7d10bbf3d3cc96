import { navigate } from 'wouter/use-browser-location';

/** An answer and a push may both bring the news, and Back should not have to undo it twice. */
export function openMatch(id: string): void {
  const path = `/matches/${id}`;
  if (location.pathname !== path) navigate(path);
}
