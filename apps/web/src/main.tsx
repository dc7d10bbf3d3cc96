import './styles/theme.css';
import './styles/layout.css';
import './styles/controls.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { cache, restoreLogin } from './api/duelog.js';
import { language } from './language/language.js';
import { Routes } from './routes.js';
import { announceLoginEnd } from './shell/login-end.js';
import { Shell } from './shell/shell.js';
import { applyTheme, storedTheme } from './shell/theme.js';
import { ignoreSecondClicks } from './ui/double-click.js';

document.documentElement.lang = language;
applyTheme(storedTheme());
ignoreSecondClicks();

void restoreLogin(announceLoginEnd).then(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <QueryClientProvider client={cache}>
        <Shell>
          <Routes />
        </Shell>
      </QueryClientProvider>
    </StrictMode>,
  ),
);
