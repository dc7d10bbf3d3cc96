import { duelog, useViewer } from '../api/duelog.js';
import { RecentMatches } from '../matches/recent-matches.js';
import type { HallProps } from '../play/hall.js';
import { PlayCard } from '../play/play-card.js';
import { Confirmation } from '../ui/confirmation.js';
import { CharacterBanner } from './character-banner.js';
import { CharacterForm } from './character-form.js';
import { Equipment } from './equipment.js';
import { text } from './jedi-vs-sith.text.js';
import { Training } from './training.js';

export function Temple({ game, belongings: { character } }: HallProps) {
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
      <div className="stack">
        <CharacterBanner character={character} />
        <Training character={character} />
      </div>
      <div className="stack">
        <PlayCard game={game} />
        <Equipment character={character} />
        <Confirmation
          look="quiet danger"
          label={text.retire}
          warning={text.retireWarning}
          send={() => duelog.retireCharacter()}
        />
      </div>
    </div>
  );
}
