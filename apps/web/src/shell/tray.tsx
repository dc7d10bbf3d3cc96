import type { Challenge } from '@duelog/client';
import { Radar, Swords, WifiOff, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useViewer } from '../api/duelog.js';
import { useMe, useTermsName } from '../api/queries.js';
import { useIsStale } from '../api/use-is-stale.js';
import { Avatar } from '../art/avatar.js';
import { nameOf, words } from '../language/words.text.js';
import { openMatch } from '../matches/open-match.js';
import { Button, CommandButton } from '../ui/button.js';
import { Clock } from '../ui/time.js';
import { dismissToast, useToasts } from '../ui/toasts.js';
import { text } from './shell.text.js';
import { usePushes } from './use-pushes.js';

function Alert({ icon, says, children }: { icon?: ReactNode; says: ReactNode; children?: ReactNode }) {
  return (
    <div className="alert card row">
      {icon}
      <p className="grow">{says}</p>
      {children && <div className="row">{children}</div>}
    </div>
  );
}

function ChallengeAlert({ challenge, isMine }: { challenge: Challenge; isMine: boolean }) {
  const { id, challenger, opponent, rematchOf, expiresAt } = challenge;
  const other = isMine ? opponent : challenger;
  const say = isMine ? text.waitingFor : rematchOf ? text.wantsRematch : text.challengedBy;
  const sentence = say(nameOf(other), useTermsName()(challenge));
  return (
    <Alert icon={<Avatar player={other} />} says={sentence}>
      <Clock until={expiresAt} />
      <CommandButton command="closeChallenge" look="small" run={(api) => api.closeChallenge({ id })}>
        {isMine ? text.withdraw : text.decline}
      </CommandButton>
      {!isMine && (
        <CommandButton
          command="acceptChallenge"
          look="small primary"
          run={async (api) => openMatch((await api.acceptChallenge({ id })).id)}
        >
          {text.accept}
        </CommandButton>
      )}
    </Alert>
  );
}

function SeatAlerts({ viewerId, isStale }: { viewerId: string; isStale: boolean }) {
  const { ticket, challenges, isLost } = usePushes(viewerId);
  const matchId = useMe().data?.currentMatchId;
  const termsName = useTermsName();
  const [path] = useLocation();
  return (
    <>
      {isLost && !isStale && <Alert icon={<WifiOff />} says={text.reconnecting} />}
      {matchId && path !== `/matches/${matchId}` && (
        <Alert icon={<Swords />} says={text.inMatch}>
          <Link className="button small primary" href={`/matches/${matchId}`}>
            {text.openMatch}
          </Link>
        </Alert>
      )}
      {ticket && (
        <Alert icon={<Radar className="sweeping" />} says={text.queued(termsName(ticket))}>
          <Clock since={ticket.createdAt} />
          <CommandButton command="leaveQueue" look="small" run={(api) => api.cancelTicket()}>
            {text.leaveQueue}
          </CommandButton>
        </Alert>
      )}
      {challenges.map((challenge) => (
        <ChallengeAlert
          key={challenge.id}
          challenge={challenge}
          isMine={challenge.challenger.id === viewerId}
        />
      ))}
    </>
  );
}

/** Follows the player from page to page: the queue, challenges, a match under way, and passing news. */
export function Tray() {
  const viewer = useViewer();
  const isStale = useIsStale();
  return (
    <aside className="tray" aria-label={text.alerts} aria-live="polite">
      {isStale && <Alert icon={<WifiOff />} says={text.stale} />}
      {viewer && <SeatAlerts viewerId={viewer.id} isStale={isStale} />}
      {useToasts().map((toast) => (
        <Alert key={toast.text} says={<span className={toast.tone}>{toast.text}</span>}>
          {toast.link && (
            <Link className="button small primary" href={toast.link.href} onClick={() => dismissToast(toast)}>
              {toast.link.label}
            </Link>
          )}
          <Button look="small quiet" aria-label={words.close} onClick={() => dismissToast(toast)}>
            <X />
          </Button>
        </Alert>
      ))}
    </aside>
  );
}
