import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useLocation } from 'wouter';
import { useViewer } from '../api/duelog.js';
import { words } from '../language/words.text.js';
import { Button } from '../ui/button.js';
import { Loading } from '../ui/loaded.js';
import { Footer } from './footer.js';
import { Header } from './header.js';
import { text } from './shell.text.js';
import { Tray } from './tray.js';
import './shell.css';

const crashed = (
  <div className="notice bad row spread" role="alert">
    {text.crashed}
    <Button onClick={() => location.reload()}>{words.retry}</Button>
  </div>
);

export function Shell({ children }: { children: ReactNode }) {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  // What a browser does for a page that it loads itself.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <div className="shell" key={useViewer()?.id}>
      <a className="skip button" href="#content">
        {text.skip}
      </a>
      <Header />
      <Tray />
      <main id="content" ref={main} tabIndex={-1}>
        <ErrorBoundary fallback={crashed} resetKeys={[path]}>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </ErrorBoundary>
      </main>
      <Footer />
    </div>
  );
}
