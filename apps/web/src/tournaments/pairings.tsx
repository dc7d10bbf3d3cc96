import type { Pairing, Round, Tournament } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, use, useState } from 'react';
import { Link } from 'wouter';
import { useViewer } from '../api/duelog.js';
import { nameOf } from '../language/words.text.js';
import { Choice } from '../ui/form.js';
import { Loaded } from '../ui/loaded.js';
import { scoresOf } from './notation.js';
import { LivePollMs, roundQuery } from './queries.js';
import { text } from './tournaments.text.js';

/** The latest round, or an earlier one that is chosen. Each new round comes to the front. */
export function RoundChoice({
  tournament,
  children,
}: {
  tournament: Tournament;
  children: (round: Round) => ReactNode;
}) {
  const latest = tournament.round;
  const [chosen, choose] = useState({ round: latest, asOf: latest });
  const round = chosen.asOf === latest ? chosen.round : latest;
  const query = useQuery({ ...roundQuery(tournament, round, use(LivePollMs)), enabled: round > 0 });
  if (round === 0) return <p className="empty">{text.notPaired}</p>;
  return (
    <>
      <div className="round-choice">
        <Choice
          label={text.rounds}
          options={Array.from({ length: latest }, (_, index) => [String(index + 1), text.round(index + 1)])}
          value={round}
          onChange={({ target }) => choose({ round: Number(target.value), asOf: latest })}
        />
      </div>
      <Loaded query={query}>{children}</Loaded>
      {query.data && query.data.halfPointByes.length > 0 && (
        <p className="muted">
          {text.halfPointBye}: {query.data.halfPointByes.map(nameOf).join(', ')}
        </p>
      )}
    </>
  );
}

export function resultText(pairing: Pairing): string {
  if (!pairing.players[1]) return text.bye;
  return scoresOf(pairing)?.join(' : ') ?? text.boardStatuses[pairing.status];
}

export function Pairings({ tournament }: { tournament: Tournament }) {
  const viewer = useViewer();
  return (
    <RoundChoice tournament={tournament}>
      {({ round, pairings }) => (
        <table className="standings pairings" aria-label={text.round(round)}>
          <thead>
            <tr>
              <th>{text.board}</th>
              <th>{text.side(1)}</th>
              <th>{text.result}</th>
              <th>{text.side(2)}</th>
            </tr>
          </thead>
          <tbody>
            {pairings.map((pairing) => {
              const { board, players, matchId, result } = pairing;
              const [first, second] = players.map((player, index) => (
                <td key={index} data-won={result === index + 1}>
                  <bdi>{player && nameOf(player)}</bdi>
                </td>
              ));
              return (
                <tr key={board} aria-current={players.some((player) => player && player.id === viewer?.id)}>
                  <td className="muted">{board}</td>
                  {first}
                  <td data-blank={pairing.status === 'waiting' && !matchId}>
                    {matchId ? (
                      <Link href={`/matches/${matchId}`}>{resultText(pairing)}</Link>
                    ) : (
                      <span>{resultText(pairing)}</span>
                    )}
                  </td>
                  {second}
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </RoundChoice>
  );
}
