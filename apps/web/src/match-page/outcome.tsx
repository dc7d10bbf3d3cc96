import type { Match, Reward } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { ChevronsUp } from 'lucide-react';
import { Link } from 'wouter';
import { useViewer } from '../api/duelog.js';
import type { Commands } from '../api/intents.js';
import { useGames } from '../api/queries.js';
import { ItemArt } from '../art/item-art.js';
import { describeItem } from '../jedi-vs-sith/jedi-vs-sith.text.js';
import { words } from '../language/words.text.js';
import { text } from '../matches/matches.text.js';
import { openMatch } from '../matches/open-match.js';
import { describeResult } from '../matches/reporting.js';
import { Settling } from '../matches/settling.js';
import { type Side, sideOf, SIDES } from '../matches/sides.js';
import { startMatch } from '../play/start-match.js';
import { KeepAccountOffer } from '../sign-in/guest.js';
import { CommandButton } from '../ui/button.js';
import { Coins } from '../ui/figures.js';
import { Changes } from './changes.js';

function headlineOf(match: Match, ownSide: Side | undefined): string {
  const { status, result } = match;
  if (status !== 'ended' || result === null) return text.statuses[status];
  if (!ownSide || result === 0) return describeResult(match, result);
  return result === ownSide ? text.victory : text.defeat;
}

function Prizes({ reward: { coins, level, item } }: { reward: Reward }) {
  return (
    <ul className="row prizes">
      {coins && (
        <li>
          + <Coins amount={coins} />
        </li>
      )}
      {level && (
        <li>
          <ChevronsUp className="good" /> {words.level(level)}
        </li>
      )}
      {item && (
        <li>
          <ItemArt {...item} /> {describeItem(item)}
        </li>
      )}
    </ul>
  );
}

/** It starts at once if the rival has asked too. */
async function askForRematch(api: Commands, id: string) {
  const { matchId } = await api.askForRematch({ id });
  if (matchId) openMatch(matchId);
}

export function Outcome({ match }: { match: Match }) {
  const { abortReason, originalResult, unrankedReason, rewards, sides } = match;
  const ownSide = sideOf(match, useViewer()?.id);
  const game = useGames().data?.find(({ id }) => id === match.game);
  const other = sides[ownSide === 1 ? 1 : 0];
  const rival = other?.bot ? { bot: true } : { opponent: other?.player.id };
  const { needsPresence, hasTable } = kindOf(match);
  const isRivalThere = other?.player.nickname !== null;
  return (
    <div className="outcome stack">
      <h2>{headlineOf(match, ownSide)}</h2>
      {originalResult !== null && originalResult !== match.result && (
        <p>{text.originally(describeResult(match, originalResult))}</p>
      )}
      {match.ranked &&
        (ownSide ? [ownSide] : SIDES).map((side) => (
          <Changes key={side} match={match} side={side} isNamed={!ownSide} />
        ))}
      {rewards
        .filter(({ side }) => side === (ownSide ?? side))
        .map((reward) => (
          <Prizes key={reward.side} reward={reward} />
        ))}
      {unrankedReason && (
        <p className="muted small">
          {abortReason && text.abortReasons[abortReason]} {text.unrankedReasons[unrankedReason]}
        </p>
      )}
      {ownSide && <Settling match={match} side={ownSide} />}
      {ownSide && <KeepAccountOffer />}
      {game && ownSide && (
        <div className="row">
          {(other?.bot || (!needsPresence && isRivalThere)) && (
            <CommandButton
              command="playAgain"
              look="primary"
              run={(api) => startMatch(api, { game: game.id, pool: match.pool ?? undefined, ...rival })}
            >
              {text.again}
            </CommandButton>
          )}
          {hasTable && !other?.bot && isRivalThere && (
            <CommandButton command="rematch" look="primary" run={(api) => askForRematch(api, match.id)}>
              {text.rematch}
            </CommandButton>
          )}
          <Link className="button" href={`/games/${game.id}`}>
            {text.backToGame(game.name)}
          </Link>
        </div>
      )}
    </div>
  );
}
