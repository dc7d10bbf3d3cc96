import type { Pairing, Tournament } from '@duelog/client';
import { useQueries } from '@tanstack/react-query';
import { use } from 'react';
import { nameOf } from '../language/words.text.js';
import { Loaded } from '../ui/loaded.js';
import { scoresOf } from './notation.js';
import { LivePollMs, roundQuery } from './queries.js';
import { text } from './tournaments.text.js';

const MIN_PLAYERS_FOR_THIRD_PLACE = 4;

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** With no pairing, it is yet to be drawn. */
function Tie({ pairing }: { pairing?: Pairing }) {
  const scores = pairing && scoresOf(pairing);
  return (
    <div className="tie">
      {[0, 1].map((index) => {
        const [player, hasWon] = [pairing?.players[index], pairing?.result === index + 1];
        return (
          <p key={index} data-won={hasWon}>
            <bdi className={player ? '' : 'muted'}>{player ? nameOf(player) : pairing && text.bye}</bdi>
            <span className="figure">{scores?.[index]}</span>
            {hasWon && <span className="unseen">{text.winner}</span>}
          </p>
        );
      })}
    </div>
  );
}

export function Bracket({ tournament }: { tournament: Tournament }) {
  const { round: paired, rounds, thirdPlace, entrants } = tournament;
  const pollMs = use(LivePollMs);
  const queries = useQueries({ queries: upTo(paired).map((round) => roundQuery(tournament, round, pollMs)) });
  const missing = queries.find(({ data }) => !data);
  if (paired === 0 || rounds === null) return <p className="empty">{text.notPaired}</p>;
  if (missing) return <Loaded query={missing}>{() => null}</Loaded>;

  const at = (round: number, board: number) => queries[round - 1]?.data?.pairings[board - 1];
  return (
    <div className="scrolls" role="region" aria-label={text.views.bracket} tabIndex={0}>
      <div className="bracket">
        {upTo(rounds).map((round) => (
          <section key={round}>
            <h3>{[text.final, text.semiFinals][rounds - round] ?? text.round(round)}</h3>
            <ol>
              {upTo(2 ** (rounds - round)).map((board) => (
                <li key={board}>
                  <Tie pairing={at(round, board)} />
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
      {thirdPlace && entrants >= MIN_PLAYERS_FOR_THIRD_PLACE && (
        <section className="third-place">
          <h3>{text.thirdPlace}</h3>
          <Tie pairing={at(rounds, 2)} />
        </section>
      )}
    </div>
  );
}
