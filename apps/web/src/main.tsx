import './styles/theme.css';
import './styles/layout.css';
import './styles/controls.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { lazy, type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { cache, restoreLogin } from './api/duelog.js';
import { language } from './language/language.js';
import { Routes } from './routes.js';
import { announceLoginEnd } from './shell/login-end.js';
import { Shell } from './shell/shell.js';
import { applyTheme, storedTheme } from './shell/theme.js';
import { ignoreSecondClicks } from './ui/double-click.js';

const Embed = lazy(() => import('./embed/embed.js'));

function render(page: ReactNode): void {
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <QueryClientProvider client={cache}>{page}</QueryClientProvider>
    </StrictMode>,
  );
}

document.documentElement.lang = language;

if (location.pathname.startsWith('/embed/')) {
  document.documentElement.dataset.theme = new URLSearchParams(location.search).get('theme') ?? 'system';
  render(<Embed />);
} else {
  applyTheme(storedTheme());
  ignoreSecondClicks();
  void restoreLogin(announceLoginEnd).then(() =>
    render(
      <Shell>
        <Routes />
      </Shell>,
    ),
  );
}
