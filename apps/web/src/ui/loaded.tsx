import { isProblem } from '@duelog/client';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { describeProblem } from '../api/problems.text.js';
import { words } from '../language/words.text.js';
import { Button } from './button.js';

export function Loading() {
  return (
    <div className="loading" role="status" aria-label={words.loading}>
      <i />
      <i />
      <i />
    </div>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => Promise<unknown> };
  /** Shown if the API says that there is no such thing. */
  missing?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Old data outlasts a refresh that fails. */
export function Loaded<Data>({ query: { data, error, refetch }, missing, children }: LoadedProps<Data>) {
  if (missing && isProblem(error, 'not_found')) return missing;
  if (data !== undefined) return children(data);
  if (!error) return <Loading />;
  return (
    <div className="notice bad row spread" role="alert">
      {describeProblem(error)}
      <Button look="small" onClick={() => void refetch()}>
        {words.retry}
      </Button>
    </div>
  );
}

interface PagedProps<Item> {
  query: UseInfiniteQueryResult<Item[]>;
  empty: string;
  children: (items: Item[]) => ReactNode;
}

export function Paged<Item>({ query, empty, children }: PagedProps<Item>) {
  return (
    <>
      <Loaded query={query}>
        {(items) => (items.length > 0 ? children(items) : <p className="empty">{empty}</p>)}
      </Loaded>
      {query.hasNextPage && (
        <Button disabled={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          {query.isFetchNextPageError ? words.retry : words.more}
        </Button>
      )}
    </>
  );
}
