import type { LogEntry, Match } from '@duelog/client';
import { type ComponentType, createElement, type ReactNode } from 'react';
import { useViewer } from '../api/duelog.js';
import { useHeldPurse } from '../api/purse.js';
import { JEDI_VS_SITH, STEFAMON } from '../api/queries.js';
import { Faceoff } from '../matches/faceoff.js';
import { sideOf } from '../matches/sides.js';
import { Controls } from './controls.js';
import { DuelStage } from './duel-stage.js';
import type { StageProps } from './fighter.js';
import { text } from './replay.text.js';
import { TeamStage } from './team-stage.js';
import { usePlayback } from './use-playback.js';
import './replay.css';
import './poses.css';

/** How long an entry stays on stage, if not for one beat. */
const BEATS: Record<string, number> = { defend: 0.6, enter: 0.8, strike: 1.4 };

const STAGES = new Map<string, ComponentType<StageProps>>([
  [STEFAMON, TeamStage],
  [JEDI_VS_SITH, DuelStage],
]);

function PlainStage({ match, shown }: StageProps) {
  const isOver = shown.length === match.log?.length;
  return <Faceoff match={match} acting={shown.at(-1)?.side} crowned={isOver ? match.result : null} />;
}

export function Replay({ match, log, ending }: { match: Match; log: LogEntry[]; ending: ReactNode }) {
  const playback = usePlayback(log.length, (step) => BEATS[log[step - 1]?.type ?? ''] ?? 1);
  useHeldPurse(sideOf(match, useViewer()?.id) !== undefined && !playback.isOver);
  const shown = log.slice(0, playback.step);
  return (
    <section className="card theatre" aria-label={text.replay} style={{ '--beat': `${playback.beatMs}ms` }}>
      {createElement(STAGES.get(match.game) ?? PlainStage, { match, shown })}
      {/* A screen reader could not keep up with a replay that plays. */}
      <p className="caption" aria-live={playback.isPlaying ? 'off' : 'polite'}>
        {shown.at(-1)?.text ?? text.ready}
      </p>
      {playback.isOver && <div className="ending">{ending}</div>}
      <Controls {...playback} />
    </section>
  );
}
