import { type Invitation, isProblem } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { Link, Redirect } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { duelog, useViewer } from '../api/duelog.js';
import type { Commands } from '../api/intents.js';
import { holdPurse } from '../api/purse.js';
import { useGameName, useGames, useTermsName } from '../api/queries.js';
import { translated } from '../language/language.js';
import { nameOf, words } from '../language/words.text.js';
import { openMatch } from '../matches/open-match.js';
import { NotFoundPage } from '../shell/not-found.page.js';
import { logInAsGuest, useTakesGuests } from '../sign-in/guest.js';
import { CommandButton } from '../ui/button.js';
import { CopyField } from '../ui/copy.js';
import { EntryLink } from '../ui/entry-link.js';
import { Loaded } from '../ui/loaded.js';
import { Clock } from '../ui/time.js';
import { useTitle } from '../ui/title.js';
import { showToast } from '../ui/toasts.js';

const text = translated(
  {
    title: 'Invitation',
    yours: (game: string) => `Invite a friend to ${game}`,
    theirs: (name: string, game: string) => `${name} invites you to ${game}`,
    link: 'Send this link',
    stay: 'The first to accept plays you, as long as you are online.',
    timeLeft: 'Time left:',
    withdraw: 'Withdraw',
    accept: 'Accept and play',
    getReady: (game: string) => `First get ready in ${game}, and then come back to this invitation.`,
    watch: 'Open the match',
    statuses: {
      accepted: 'This invitation was accepted.',
      withdrawn: 'This invitation was withdrawn.',
      expired: 'This invitation has lapsed.',
    },
  },
  {
    title: 'Convite',
    yours: (game) => `Convide alguém para ${game}`,
    theirs: (name, game) => `${name} convida você para ${game}`,
    link: 'Envie este link',
    stay: 'Quem aceitar primeiro joga com você, desde que você esteja online.',
    timeLeft: 'Tempo restante:',
    withdraw: 'Cancelar convite',
    accept: 'Aceitar e jogar',
    getReady: (game) => `Antes, prepare-se em ${game} e depois volte a este convite.`,
    watch: 'Abrir a partida',
    statuses: {
      accepted: 'Este convite foi aceito.',
      withdrawn: 'Este convite foi cancelado.',
      expired: 'Este convite expirou.',
    },
  },
);

function Offer({ invitation: { code, url } }: { invitation: Invitation }) {
  return (
    <>
      <CopyField label={text.link} value={url} />
      <p className="muted">{text.stay}</p>
      <CommandButton command="withdrawInvitation" run={(api) => api.withdrawInvitation({ code })}>
        {text.withdraw}
      </CommandButton>
    </>
  );
}

function Answer({ invitation: { code, game } }: { invitation: Invitation }) {
  const viewer = useViewer();
  const takesGuests = useTakesGuests();
  const home = useGames().data?.find(({ id }) => id === game)?.profileGame ?? game;
  const homeName = useGameName()(home);

  async function accept(api: Commands) {
    if (!viewer) await logInAsGuest(api);
    holdPurse();
    try {
      openMatch((await api.acceptInvitation({ code })).id);
    } catch (error) {
      if (!isProblem(error, 'no_loadout')) throw error;
      showToast({
        text: text.getReady(homeName),
        link: { href: `/invitations/${code}`, label: text.title },
        stays: true,
      });
      navigate(`/games/${home}`);
    }
  }

  return (
    <>
      {(viewer ?? takesGuests) && (
        <CommandButton command="acceptInvitation" look="primary large" run={accept}>
          {text.accept}
        </CommandButton>
      )}
      {!viewer && (
        <EntryLink className="button" to="/login">
          {words.logIn}
        </EntryLink>
      )}
    </>
  );
}

function InvitationView({ invitation }: { invitation: Invitation }) {
  const { maker, status, matchId, expiresAt } = invitation;
  const isMine = useViewer()?.id === maker.id;
  const game = useTermsName()(invitation);
  useTitle(text.title);
  if (isMine && matchId) return <Redirect href={`/matches/${matchId}`} replace />;
  return (
    <div className="entry card stack">
      <h1>{isMine ? text.yours(game) : text.theirs(nameOf(maker), game)}</h1>
      {status === 'open' ? (
        <>
          {isMine ? <Offer invitation={invitation} /> : <Answer invitation={invitation} />}
          <p className="muted small">
            {text.timeLeft} <Clock until={expiresAt} />
          </p>
        </>
      ) : (
        <p role="status">{text.statuses[status]}</p>
      )}
      {matchId && (
        <Link className="button" href={`/matches/${matchId}`}>
          {text.watch}
        </Link>
      )}
    </div>
  );
}

export function InvitationPage({ code }: { code: string }) {
  const query = useQuery({ queryKey: ['invitation', code], queryFn: () => duelog.getInvitation({ code }) });
  return (
    <Loaded query={query} missing={<NotFoundPage />}>
      {(invitation) => <InvitationView invitation={invitation} />}
    </Loaded>
  );
}
