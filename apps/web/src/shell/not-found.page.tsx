import { Link } from 'wouter';
import { CreatureArt } from '../art/creature-art.js';
import { MASCOTS } from '../art/mascots.js';
import { useTitle } from '../ui/title.js';
import { text } from './shell.text.js';

export function NotFoundPage() {
  useTitle(text.notFound);
  return (
    <div className="not-found stack">
      <div className="not-found-code figure" aria-hidden>
        4<CreatureArt creature={MASCOTS.sprout} fainted />4
      </div>
      <h1>{text.notFound}</h1>
      <p className="muted">{text.notFoundLead}</p>
      <Link className="button primary" href="/">
        {text.goHome}
      </Link>
    </div>
  );
}
