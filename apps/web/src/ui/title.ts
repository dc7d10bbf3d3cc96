import { useEffect } from 'react';

let pageTitle = '';
let unseen: { count: number; latest: string } | undefined;

function showTitle(): void {
  document.title = `${unseen ? `(${unseen.count}) ${unseen.latest}` : pageTitle} · Duelog`;
}

function forgetNews(): void {
  if (document.hidden) return;
  unseen = undefined;
  showTitle();
}

export function useTitle(title: string): void {
  useEffect(() => {
    pageTitle = title;
    showTitle();
  }, [title]);
}

/** A hidden tab has only its title to tell news with. It does until it is shown. */
export function tellInTitle(news: string): void {
  if (!document.hidden || news === unseen?.latest) return;
  unseen = { count: (unseen?.count ?? 0) + 1, latest: news };
  showTitle();
  document.addEventListener('visibilitychange', forgetNews);
}
