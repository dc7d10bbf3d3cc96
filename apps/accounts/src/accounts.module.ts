import { SiteView } from '@duelog/service-kit';
import { Module } from '@nestjs/common';
import { DeparturesChore } from './chores/departures.chore.js';
import { PresenceChore } from './chores/presence.chore.js';
import { CredentialsController } from './commands/credentials.controller.js';
import { IdentitiesController } from './commands/identities.controller.js';
import { KeysController } from './commands/keys.controller.js';
import { LoginsController } from './commands/logins.controller.js';
import { MergesController } from './commands/merges.controller.js';
import { ModerationController } from './commands/moderation.controller.js';
import { Nicknames } from './commands/nicknames.js';
import { Passwords } from './commands/passwords.js';
import { Players } from './commands/players.js';
import { PresenceController } from './commands/presence.controller.js';
import { ProfilesController } from './commands/profiles.controller.js';
import { RegistrationController } from './commands/registration.controller.js';
import { Sessions } from './commands/sessions.js';
import { WaysIn } from './commands/ways-in.js';
import { BansController } from './queries/bans.controller.js';
import { Directory } from './queries/directory.js';
import { LedgerController } from './queries/ledger.controller.js';
import { PlayersController } from './queries/players.controller.js';
import { ActivityReaction } from './reactions/activity.reaction.js';
import { ErasureReaction } from './reactions/erasure.reaction.js';
import { PrizesReaction } from './reactions/prizes.reaction.js';
import { RewardsReaction } from './reactions/rewards.reaction.js';
import { Activity } from './storage/activity.js';
import { Erasables } from './storage/erasables.js';
import { Streams } from './storage/streams.js';
import { PlayersView } from './views/players.view.js';

@Module({
  controllers: [
    RegistrationController,
    LoginsController,
    IdentitiesController,
    CredentialsController,
    KeysController,
    PresenceController,
    ProfilesController,
    ModerationController,
    MergesController,
    PlayersController,
    BansController,
    LedgerController,
    RewardsReaction,
    PrizesReaction,
    ErasureReaction,
    ActivityReaction,
    PlayersView,
    SiteView,
  ],
  providers: [
    Players,
    Passwords,
    Nicknames,
    Sessions,
    WaysIn,
    Directory,
    Erasables,
    Activity,
    Streams,
    PresenceChore,
    DeparturesChore,
  ],
})
export class AccountsModule {}
