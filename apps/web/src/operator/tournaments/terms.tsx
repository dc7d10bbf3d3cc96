import type { Game, Input, Tournament } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { useState } from 'react';
import { poolName, words } from '../../language/words.text.js';
import { text as shown } from '../../tournaments/tournaments.text.js';
import { Choice, Field, type Values } from '../../ui/form.js';
import { type Desk, instantOf, localTimeOf } from '../desk.js';
import { text } from './organising.text.js';

type Terms = Input<'createTournament'>;
type TieBreak = Tournament['tieBreaks'][number];

const MAX_NAME_LENGTH = 100;
const MAX_ROUNDS = 40;
const TIE_BREAKS = Object.entries(shown.tieBreaks).map(([name, [, label]]) => [name, label!] as const);

const counts = (...values: number[]) => values.map((value) => [String(value), String(value)] as const);

/** `25`, `2.5` and `2,50` as the API writes amounts. Anything else is left for it to refuse. */
const amountOf = (typed: string) =>
  /^\d+([.,]\d\d?)?$/.test(typed) ? Number(typed.replace(',', '.')).toFixed(2) : typed;

/** A field that the format does not show is empty, and so takes its default. */
export function termsIn(value: Values): Terms {
  const tieBreaks = TIE_BREAKS.map((_, index) => value(`tieBreak${index}`) as TieBreak).filter(Boolean);
  return {
    name: value('name'),
    game: value('game'),
    format: value('format') as Terms['format'],
    play: value('play') as Terms['play'],
    rounds: Number(value('rounds')) || null,
    cycles: (Number(value('cycles')) || 1) as Terms['cycles'],
    bestOf: (Number(value('bestOf')) || 1) as Terms['bestOf'],
    thirdPlace: value('thirdPlace') === 'true',
    pool: value('pool') || null,
    startsAt: value('startsAt') ? instantOf(value('startsAt')) : null,
    tieBreaks: tieBreaks.length > 0 ? [...new Set(tieBreaks)] : undefined,
    prizes: value('prizes').split(/,?\s+/).filter(Boolean).map(amountOf),
  };
}

interface FieldsProps {
  games: Game[];
  role: Desk['role'];
  /** The one being edited. */
  given?: Tournament;
}

export function TermsFields({ games, role, given }: FieldsProps) {
  const [gameId, setGameId] = useState(given?.game);
  const [format, setFormat] = useState<string>(given?.format ?? 'swiss');
  const [wantedPlay, setPlay] = useState<string>(given?.play ?? 'recorded');
  // A club's own game comes after the built-in ones, and is the likelier.
  const game =
    games.find(({ id }) => id === gameId) ?? games.findLast((each) => kindOf(each).takesReports) ?? games[0];
  const plays = Object.entries(shown.plays).filter(
    ([play]) => play === 'online' || (game && kindOf(game).takesReports),
  );
  const play = plays.length > 1 ? wantedPlay : 'online';
  return (
    <>
      <Field
        label={text.name}
        name="name"
        autoComplete="off"
        maxLength={MAX_NAME_LENGTH}
        defaultValue={given?.name}
      />
      <div className="row">
        <Choice
          label={words.game}
          name="game"
          options={games.map(({ id, name }) => [id, name])}
          value={game?.id}
          onChange={({ target }) => setGameId(target.value)}
        />
        <Choice
          label={text.format}
          name="format"
          options={Object.entries(shown.formats)}
          value={format}
          onChange={({ target }) => setFormat(target.value)}
        />
        <Choice
          label={text.play}
          name="play"
          options={plays}
          value={play}
          onChange={({ target }) => setPlay(target.value)}
        />
      </div>
      {format === 'swiss' && (
        <Field
          label={shown.rounds}
          hint={text.roundsHint}
          name="rounds"
          type="number"
          min={1}
          max={MAX_ROUNDS}
          required={false}
          defaultValue={given?.rounds ?? ''}
        />
      )}
      {format === 'round-robin' && (
        <Choice label={text.cycles} name="cycles" options={counts(1, 2)} defaultValue={given?.cycles} />
      )}
      {format === 'knockout' && (
        <div className="row bottom">
          <Choice label={text.bestOf} name="bestOf" options={counts(1, 3, 5)} defaultValue={given?.bestOf} />
          <Choice
            label={text.thirdPlace}
            name="thirdPlace"
            options={[
              ['false', text.no],
              ['true', text.yes],
            ]}
            defaultValue={String(given?.thirdPlace ?? false)}
          />
        </div>
      )}
      {play === 'online' && game && game.pools.length > 1 && (
        <Choice
          key={game.id}
          label={text.pool}
          name="pool"
          options={game.pools.map(({ id }) => [id, poolName(id)])}
          defaultValue={given?.pool ?? undefined}
        />
      )}
      {play === 'online' && (
        <Field
          label={text.startsAt}
          hint={text.startsAtHint}
          name="startsAt"
          type="datetime-local"
          required={false}
          defaultValue={given?.startsAt ? localTimeOf(given.startsAt) : ''}
        />
      )}
      {role !== 'scorer' && (
        <Field
          label={shown.prizes}
          hint={text.prizesHint}
          name="prizes"
          autoComplete="off"
          required={false}
          defaultValue={given?.prizes.join(' ')}
        />
      )}
      <details key={format}>
        <summary>{text.more}</summary>
        <div className="row">
          {TIE_BREAKS.map((_, index) => (
            <Choice
              key={index}
              label={text.tieBreak(index + 1)}
              name={`tieBreak${index}`}
              options={[['', index === 0 ? text.usual : text.none], ...TIE_BREAKS]}
              defaultValue={given?.format === format ? given.tieBreaks[index] : ''}
            />
          ))}
        </div>
      </details>
    </>
  );
}
