import { type ComponentType, lazy } from 'react';
import { BansSection } from './bans.section.js';
import { RecordSection } from './club/record.section.js';
import { SiteSection } from './club/site.section.js';
import type { Desk } from './desk.js';
import { DisputesSection } from './disputes.section.js';
import { EventsSection } from './events/events.section.js';
import { HealthSection } from './health.section.js';
import { ActionsSection } from './keys/actions.section.js';
import { KeysSection } from './keys/keys.section.js';
import { MatchesSection } from './matches.section.js';
import { CorrectionsSection } from './mending/corrections.section.js';
import type { text } from './operator.text.js';
import { PlayersSection } from './players.section.js';
import { SeasonsSection } from './seasons.section.js';

interface Section {
  id: keyof typeof text.sections;
  Content: ComponentType<Desk>;
  /** Who sees it, beside an admin. */
  roles?: Desk['role'][];
}

/** In the order of the tabs. The console opens on the first that its key may see. */
export const SECTIONS: Section[] = [
  { id: 'health', Content: HealthSection },
  { id: 'record', Content: RecordSection, roles: ['scorer'] },
  {
    id: 'tournaments',
    Content: lazy(() => import('./tournaments/tournaments.section.js')),
    roles: ['scorer', 'referee'],
  },
  { id: 'upload', Content: lazy(() => import('./upload/upload.section.js')), roles: ['scorer'] },
  { id: 'site', Content: SiteSection },
  { id: 'events', Content: EventsSection },
  { id: 'players', Content: PlayersSection },
  { id: 'bans', Content: BansSection },
  { id: 'matches', Content: MatchesSection },
  { id: 'corrections', Content: CorrectionsSection },
  { id: 'disputes', Content: DisputesSection },
  { id: 'seasons', Content: SeasonsSection },
  { id: 'keys', Content: KeysSection },
  { id: 'actions', Content: ActionsSection },
];
