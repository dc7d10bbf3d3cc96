import { Link } from 'wouter';
import { language, LANGUAGES, switchLanguage } from '../language/language.js';
import { Choice } from '../ui/form.js';
import { text } from './shell.text.js';
import { applyTheme, storedTheme } from './theme.js';

export function Footer() {
  return (
    <footer className="footer row spread small">
      <div className="row">
        <Choice
          label={text.language}
          options={Object.entries(LANGUAGES)}
          defaultValue={language}
          onChange={({ target }) => switchLanguage(target.value)}
        />
        <Choice
          label={text.theme}
          options={Object.entries(text.themes)}
          defaultValue={storedTheme()}
          onChange={({ target }) => applyTheme(target.value)}
        />
      </div>
      <div className="row">
        <a href="/api/docs">API</a>
        <Link href="/operator">{text.operator}</Link>
      </div>
    </footer>
  );
}
