import type { ComponentProps } from 'react';
import { Link } from 'wouter';
import { usePathname, useSearch } from 'wouter/use-browser-location';
import { entryFrom } from './onward.js';

/** Leads to a way in, which then leads back here. */
export function EntryLink({ to, ...props }: ComponentProps<'a'> & { to: '/login' | '/register' }) {
  return <Link {...props} href={entryFrom(to, { pathname: usePathname(), search: useSearch() })} />;
}
