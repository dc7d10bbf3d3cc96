import { useMemo } from 'react';
import { useSearchParams } from 'wouter';
import type { Desk } from '../desk.js';
import { EventList } from './event-list.js';
import { FilterForm, filtersIn } from './filter-form.js';
import './events.css';

export function EventsSection({ admin }: Desk) {
  // The filters live in the address, so that a link or a reload keeps them.
  const [params, setParams] = useSearchParams();
  const filters = useMemo(() => filtersIn((name) => params.get(name) ?? ''), [params]);
  return (
    <>
      <FilterForm admin={admin} filters={filters} apply={setParams} />
      <EventList key={JSON.stringify(filters)} admin={admin} filters={filters} />
    </>
  );
}
