import { Dices, House, type LucideIcon, Medal, PawPrint, Settings, Swords, Trophy } from 'lucide-react';
import { Link, useLocation } from 'wouter';
import { useViewer } from '../api/duelog.js';
import { usePurse } from '../api/purse.js';
import { JEDI_VS_SITH, STEFAMON, useGames, useSiteName } from '../api/queries.js';
import { Avatar } from '../art/avatar.js';
import { words } from '../language/words.text.js';
import { EntryLink } from '../ui/entry-link.js';
import { Coins } from '../ui/figures.js';
import { text } from './shell.text.js';

/** As many as fit a phone. The home page lists them all. */
const MAX_GAMES_IN_MENU = 3;
const MAX_LARGE_NAME_LENGTH = 10;
const ICONS: Record<string, LucideIcon> = { [STEFAMON]: PawPrint, [JEDI_VS_SITH]: Swords };

function MenuLink({ href, icon: Icon, name }: { href: string; icon: LucideIcon; name: string }) {
  const [path] = useLocation();
  const isCurrent = path === href || path.startsWith(`${href}/`);
  return (
    <Link href={href} aria-current={isCurrent ? 'page' : undefined}>
      <Icon />
      <span>{name}</span>
    </Link>
  );
}

export function Header() {
  const viewer = useViewer();
  const balance = usePurse();
  const siteName = useSiteName();
  const games = useGames().data?.slice(0, MAX_GAMES_IN_MENU) ?? [];
  return (
    <header className="masthead">
      <Link href="/" className="brand">
        <img src="/icon.svg" alt="" width={36} height={36} />
        <span data-long={siteName.length > MAX_LARGE_NAME_LENGTH}>{siteName}</span>
      </Link>
      <nav className="menu" aria-label={text.sections}>
        <MenuLink href="/" icon={House} name={words.home} />
        {games.map(({ id, name }) => (
          <MenuLink key={id} href={`/games/${id}`} icon={ICONS[id] ?? Dices} name={name} />
        ))}
        <MenuLink href="/tournaments" icon={Medal} name={words.tournaments} />
        <MenuLink href="/leaderboards" icon={Trophy} name={words.leaderboards} />
      </nav>
      {viewer ? (
        <div className="row">
          {balance !== undefined && (
            <p className="purse">
              <span className="unseen">{words.coins} </span>
              <Coins key={balance} amount={balance} />
            </p>
          )}
          <Link className="player-link" href={`/players/${viewer.id}`} aria-label={text.myPage}>
            <Avatar player={viewer} />
          </Link>
          <Link className="button quiet small" href="/settings" aria-label={words.settings}>
            <Settings />
          </Link>
        </div>
      ) : (
        <EntryLink className="button small" to="/login">
          {words.logIn}
        </EntryLink>
      )}
    </header>
  );
}
