const ENTRY_PAGE = /^\/(login|register)\/?$/;

/** Where to go after logging in: the page that `?next=` names, if it is one of ours. */
export function onwardIn(search: string): string {
  const next = new URLSearchParams(search).get('next') ?? '/';
  return /^\/(?![/\\])[^\s\\]*$/.test(next) && !ENTRY_PAGE.test(next.split('?')[0] ?? '') ? next : '/';
}

/** The address of a way in that leads back to a page, or on to where that page was itself going to lead. */
export function entryFrom(
  entry: '/login' | '/register',
  { pathname, search }: { pathname: string; search: string },
) {
  const next = ENTRY_PAGE.test(pathname) ? onwardIn(search) : pathname + search;
  return next === '/' ? entry : `${entry}?next=${encodeURIComponent(next).replaceAll('%2F', '/')}`;
}
