import { Link } from 'wouter';
import { duelog } from '../api/duelog.js';
import { useGameName, usePages } from '../api/queries.js';
import { formatMoney } from '../language/formats.js';
import { Paged } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { Age } from '../ui/time.js';
import { text } from './account.text.js';

export function Ledger() {
  const ledger = usePages(['me', 'ledger'], (cursor) => duelog.getLedger({ cursor, limit: 10 }));
  const gameName = useGameName();
  return (
    <Card title={text.ledger}>
      <Paged query={ledger} empty={text.noEntries}>
        {(entries) => (
          <table>
            <thead>
              <tr>
                <th>{text.entry}</th>
                <th className="number">{text.amount}</th>
                <th className="number wide-only">{text.balance}</th>
              </tr>
            </thead>
            <tbody>
              {entries.map(
                ({ reason, matchId, tournamentId, game, note, at, amount, balanceAfter }, index) => (
                  <tr key={index}>
                    <td>
                      {matchId || tournamentId ? (
                        <Link href={matchId ? `/matches/${matchId}` : `/tournaments/${tournamentId}`}>
                          {text.reasons[reason]}
                        </Link>
                      ) : (
                        <b>{text.reasons[reason]}</b>
                      )}{' '}
                      <span className="muted small">{note ?? (game && gameName(game))}</span>
                      <br />
                      <Age time={at} />
                    </td>
                    <td className={`number figure ${Number(amount) < 0 ? 'bad' : 'good'}`}>
                      {Number(amount) > 0 && '+'}
                      {formatMoney(amount)}
                      <p className="muted small narrow-only">
                        <span className="unseen">{text.balance} </span>= {formatMoney(balanceAfter)}
                      </p>
                    </td>
                    <td className="number wide-only">{formatMoney(balanceAfter)}</td>
                  </tr>
                ),
              )}
            </tbody>
          </table>
        )}
      </Paged>
    </Card>
  );
}
