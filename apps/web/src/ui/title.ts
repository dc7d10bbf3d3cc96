import { useEffect } from 'react';
import { useSiteName } from '../api/queries.js';

let pageTitle = '';
let siteName = '';
let unseen: { count: number; latest: string } | undefined;

function showTitle(): void {
  document.title = `${unseen ? `(${unseen.count}) ${unseen.latest}` : pageTitle} · ${siteName}`;
}

function forgetNews(): void {
  if (document.hidden) return;
  unseen = undefined;
  showTitle();
}

export function useTitle(title: string): void {
  const site = useSiteName();
  useEffect(() => {
    [pageTitle, siteName] = [title, site];
    showTitle();
  }, [title, site]);
}

/** A hidden tab has only its title to tell news with. It does until it is shown. */
export function tellInTitle(news: string): void {
  if (!document.hidden || news === unseen?.latest) return;
  unseen = { count: (unseen?.count ?? 0) + 1, latest: news };
  showTitle();
  document.addEventListener('visibilitychange', forgetNews);
}
