import type { Game, Placing, Tournament } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { RoundChoice } from '../../tournaments/pairings.js';
import { Placings } from '../../tournaments/placings.js';
import { isOver, roundQuery, usePlacings } from '../../tournaments/queries.js';
import { useSummary } from '../../tournaments/sheets.js';
import { text as shown } from '../../tournaments/tournaments.text.js';
import { CommandButton } from '../../ui/button.js';
import { Confirmation } from '../../ui/confirmation.js';
import { Card } from '../../ui/page.js';
import { REVEALED } from '../../ui/reveal.js';
import type { Desk } from '../desk.js';
import { Board } from './board.js';
import { PairByHand } from './by-hand.js';
import { Entries } from './entries.js';
import { text } from './organising.text.js';
import { TermsFields, termsIn } from './terms.js';

/** Pairs the next round or finishes, once the current one has its results. */
function NextStep({ tournament, active }: { tournament: Tournament; active: Placing[] }) {
  const { id, name, format, play, round, rounds } = tournament;
  const current = useQuery({ ...roundQuery(tournament, round), enabled: round > 0 }).data?.pairings;
  if (round > 0 && !current) return null;
  if (round === 0 && active.length < 2) return <p className="muted">{text.needsTwo}</p>;
  const boardsLeft = current?.filter(({ status }) => status !== 'done').length ?? 0;
  const takesOwn = format !== 'knockout' && play === 'recorded';
  if (boardsLeft > 0) {
    const isUntouched = current?.every(({ matchId }) => matchId === null);
    return (
      <div className="row spread">
        <p className="muted">{text.boardsLeft(boardsLeft)}</p>
        {takesOwn && isUntouched && <PairByHand id={id} round={round} active={active} pairings={current} />}
      </div>
    );
  }
  const hasNext = round === 0 || round < rounds!;
  return (
    <div className="row">
      {hasNext && (
        <CommandButton
          command="pairRound"
          look="primary large"
          run={(api) => api.pairRound({ id, round: round + 1 })}
        >
          {text.pair(round + 1)}
        </CommandButton>
      )}
      {hasNext && takesOwn && <PairByHand id={id} round={round + 1} active={active} />}
      {round > 0 && (
        <Confirmation
          command="finishTournament"
          look={hasNext ? 'small' : 'primary large'}
          label={text.finish}
          warning={text.finishWarning(name)}
          send={(api) => api.finishTournament({ id })}
        />
      )}
    </div>
  );
}

interface RunningProps {
  tournament: Tournament;
  games: Game[];
  role: Desk['role'];
}

export function Running({ tournament, games, role }: RunningProps) {
  const { id, name, status, round, prizes } = tournament;
  const active = usePlacings(tournament).data?.filter(({ withdrawn }) => !withdrawn);
  const game = games.find((each) => each.id === tournament.game);
  const mayRun = role !== 'scorer' || prizes.length === 0;
  const goesOn = mayRun && !isOver(tournament);
  const table = (
    <Card title={status === 'finished' ? text.finalTable : shown.views.standings}>
      <Placings tournament={tournament} />
    </Card>
  );
  return (
    <div className="tournament stack">
      <div className="row spread">
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p className="muted">{useSummary()(tournament)}</p>
        </div>
        <Link href={`/tournaments/${id}`}>{text.publicPage}</Link>
      </div>
      {!mayRun && <p className="notice">{text.hasPrizes}</p>}
      <div className="columns">
        {!goesOn && <div {...REVEALED}>{table}</div>}
        {mayRun && round > 0 && status !== 'cancelled' && (
          <div key={round} {...(goesOn && REVEALED)}>
            <Card title={shown.views.pairings}>
              <RoundChoice tournament={tournament}>
                {(chosen) =>
                  chosen.pairings.map((pairing) => (
                    <Board
                      key={`${chosen.round}/${pairing.board}`}
                      tournament={tournament}
                      game={game}
                      round={chosen.round}
                      pairing={pairing}
                    />
                  ))
                }
              </RoundChoice>
              <p className="muted small">{text.correctHint}</p>
              {goesOn && active && <NextStep tournament={tournament} active={active} />}
            </Card>
          </div>
        )}
        {goesOn && active && (
          <div className="stack">
            {round > 0 && table}
            <Entries tournament={tournament} active={active} />
            {round === 0 && <NextStep tournament={tournament} active={active} />}
          </div>
        )}
      </div>
      {goesOn && (
        <div className="row">
          {status === 'open' && (
            <Confirmation
              command="editTournament"
              look="small"
              label={text.edit}
              warning={text.editWarning}
              send={(api, value) => api.editTournament({ id, ...termsIn(value) })}
            >
              <TermsFields games={games} role={role} given={tournament} />
            </Confirmation>
          )}
          <Confirmation
            command="cancelTournament"
            look="small danger"
            label={text.cancel}
            warning={text.cancelWarning(name)}
            send={(api) => api.cancelTournament({ id })}
          />
        </div>
      )}
    </div>
  );
}
