import { isProblem } from '@duelog/client';
import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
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
  query: UseQueryResult<Data> | UseInfiniteQueryResult<Data>;
  /** Shown if the API says that there is no such thing, or could be none. */
  missing?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Old data outlasts a refresh that fails, and the tray says so. */
export function Loaded<Data>({ query, missing, children }: LoadedProps<Data>) {
  const { data, error, errorUpdatedAt, dataUpdatedAt, refetch } = query;
  // A query with no data forgets its error each time that it asks again, and `missing` may hold a form.
  const [lastError, setLastError] = useState(error);
  if (error && error !== lastError) setLastError(error);
  const isMissing = errorUpdatedAt > dataUpdatedAt && isProblem(lastError, 'not_found', 'invalid_request');
  if (missing && isMissing) return missing;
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
  missing?: ReactNode;
  children: (items: Item[]) => ReactNode;
}

export function Paged<Item>({ query, empty, missing, children }: PagedProps<Item>) {
  return (
    <>
      <Loaded query={query} missing={missing}>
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
