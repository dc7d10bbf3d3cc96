import { useState } from 'react';
import { useViewer } from '../api/duelog.js';
import { RecentMatches } from '../matches/recent-matches.js';
import type { HallProps } from '../play/hall.js';
import { PlayCard } from '../play/play-card.js';
import { Confirmation } from '../ui/confirmation.js';
import { REVEALED } from '../ui/reveal.js';
import { CharacterBanner } from './character-banner.js';
import { CharacterForm } from './character-form.js';
import { Equipment } from './equipment.js';
import { text } from './jedi-vs-sith.text.js';
import { Training } from './training.js';

export function Temple({ game, belongings: { character } }: HallProps) {
  const [isNew, setNew] = useState(false);
  if (!character && !isNew) setNew(true);
  if (!useViewer()) {
    return (
      <div className="columns with-aside aside-first">
        <RecentMatches game={game.id} />
        <PlayCard game={game} />
      </div>
    );
  }
  if (!character) return <CharacterForm />;
  return (
    <div className="columns with-aside">
      <div className="stack" {...(isNew && REVEALED)}>
        <CharacterBanner character={character} />
        <Training character={character} />
      </div>
      <div className="stack">
        <PlayCard game={game} />
        <Equipment character={character} />
        <Confirmation
          command="retire"
          look="quiet danger"
          label={text.retire}
          warning={text.retireWarning(character.name)}
          send={(api) => api.retireCharacter()}
        />
      </div>
    </div>
  );
}
