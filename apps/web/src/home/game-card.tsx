import type { Game } from '@duelog/client';
import { ArrowRight } from 'lucide-react';
import { Link } from 'wouter';
import { JEDI_VS_SITH, LIVE_CHESS, STEFAMON, STEFAMON_LIVE } from '../api/queries.js';
import { CreatureArt } from '../art/creature-art.js';
import { DiceArt } from '../art/dice-art.js';
import { DuelistArt } from '../art/duelist-art.js';
import { hashOf } from '../art/genome.js';
import { MASCOTS } from '../art/mascots.js';
import { PieceArt } from '../art/piece-art.js';
import { pitchOf } from '../play/play.text.js';

function Cover({ id }: { id: string }) {
  if (id === JEDI_VS_SITH) {
    return (
      <div className="cover night">
        <DuelistArt side="jedi" saberColor="blue" />
        <DuelistArt side="sith" saberColor="red" />
      </div>
    );
  }
  if (id === STEFAMON) {
    return (
      <div className="cover" style={{ '--hue': 140 }}>
        <CreatureArt creature={MASCOTS.sprout} />
        <CreatureArt creature={MASCOTS.owl} />
      </div>
    );
  }
  if (id === STEFAMON_LIVE) {
    return (
      <div className="cover" style={{ '--hue': 70 }}>
        <CreatureArt creature={MASCOTS.fox} />
        <CreatureArt creature={MASCOTS.whale} />
      </div>
    );
  }
  if (id === LIVE_CHESS) {
    return (
      <div className="cover" style={{ '--hue': 300 }}>
        <PieceArt type="n" color="w" />
        <PieceArt type="q" color="b" />
      </div>
    );
  }
  return (
    <div className="cover" style={{ '--hue': hashOf(id) % 360 }}>
      <DiceArt />
    </div>
  );
}

export function GameCard({ game }: { game: Game }) {
  return (
    <li>
      <Link className="card game-card" href={`/games/${game.id}`}>
        <Cover id={game.id} />
        <h2 className="row spread">
          {game.name} <ArrowRight />
        </h2>
        <p className="muted">{pitchOf(game)}</p>
      </Link>
    </li>
  );
}
