import {
  type EventData,
  foldNickname,
  kindOf,
  type Recorded,
  searchWords,
  spellingOf,
} from '@duelog/contracts';
import { byRow, defineView, type ViewBatch } from '@duelog/event-log';
import { Projects, View } from '@duelog/service-kit';
import { Inject } from '@nestjs/common';
import mongoose, { type Connection } from 'mongoose';
import { erasableReader, type Erasables } from '../storage/erasables.js';

/** `matchId` comes from battles' log and the rest from our own, so the two can arrive in any order. */
export interface PlayerRow {
  _id: string;
  /** Null once the player is deleted, like its three forms. */
  nickname?: string | null;
  /** No two players share it, so it orders the lists. */
  spelling?: string | null;
  /** Players whom release 0.1.0 told apart may share it. */
  folded?: string | null;
  searchable?: string | null;
  createdAt?: string;
  online?: boolean;
  banned?: boolean;
  guest?: EventData<'GuestChanged'>['guest'];
  matchId?: string | null;
  merge?: { id: string; intoId: string; noteId: string; at: string } | null;
}

/** Each holds its players in order of name, those offline and those online apart. */
export const PLAYER_LISTS = {
  all: { online: 1, spelling: 1, searchable: 1 },
  playing: { online: 1, spelling: 1, matchId: 1, searchable: 1 },
  notPlaying: { matchId: 1, online: 1, spelling: 1, searchable: 1 },
} as const;
export const IN_A_MATCH = { matchId: { $gt: '' } };
export const BANNED = { banned: true, nickname: { $gt: '' } };

export const MERGED = { 'merge.id': { $gt: '' } };

export const playersView = byRow(
  defineView<PlayerRow>(
    'players',
    [{ folded: 1 }],
    [PLAYER_LISTS.all],
    [PLAYER_LISTS.playing, { partialFilterExpression: IN_A_MATCH }],
    [PLAYER_LISTS.notPlaying],
    [{ banned: 1, _id: -1 }, { partialFilterExpression: BANNED }],
    [{ 'merge.id': -1 }, { partialFilterExpression: MERGED }],
  ),
);

const PLAYER_EVENTS = [
  'PlayerRegistered',
  'PlayerRenamed',
  'GuestChanged',
  'PresenceChanged',
  'PlayerBanned',
  'PlayerUnbanned',
  'PlayerDeleted',
  'MergeOrdered',
  'MergeWithdrawn',
] as const;
type PlayerEvent = Recorded<(typeof PLAYER_EVENTS)[number]>;

@Projects(playersView)
export class PlayersView {
  private readonly textOf: Erasables['textOf'];

  constructor(@Inject(mongoose.Connection) connection: Connection) {
    this.textOf = erasableReader(connection);
  }

  @View('accounts', PLAYER_EVENTS)
  async players(events: PlayerEvent[], batch: ViewBatch) {
    const changes = await Promise.all(
      events.map(async (event) => ({ id: event.data.playerId, fields: await this.fieldsOf(event) })),
    );
    for (const { id, fields } of changes) batch.set(playersView, id, fields, { upsert: true });
  }

  /** A match that holds no seat is over before anyone could see its players playing. */
  @View('battles', ['MatchOpened', 'MatchEnded'])
  playing(events: Recorded<'MatchOpened' | 'MatchEnded'>[], batch: ViewBatch) {
    for (const { type, data } of events) {
      if (type === 'MatchEnded' && (data.recorded || !kindOf(data).holdsSeat)) continue;
      const matchId = type === 'MatchOpened' ? data.matchId : null;
      for (const { playerId } of data.sides)
        if (playerId) batch.set(playersView, playerId, { matchId }, { upsert: true });
    }
  }

  private async fieldsOf({ type, data, at }: PlayerEvent): Promise<Partial<PlayerRow>> {
    switch (type) {
      case 'PlayerRegistered':
        return { ...(await this.named(data.nicknameId)), createdAt: at, online: false, banned: false };
      case 'PlayerRenamed':
        return this.named(data.nicknameId);
      case 'GuestChanged':
        return { guest: data.guest };
      case 'PresenceChanged':
        return { online: data.online };
      case 'PlayerBanned':
      case 'PlayerUnbanned':
        return { banned: type === 'PlayerBanned' };
      case 'PlayerDeleted':
        return { ...nameFields(null), merge: null };
      case 'MergeOrdered':
        return { merge: { id: data.mergeId, intoId: data.intoId, noteId: data.noteId, at } };
      case 'MergeWithdrawn':
        return { merge: null };
    }
  }

  /** A nickname that is already erased was superseded by a later event, which sets the row right. */
  private async named(nicknameId: string): Promise<Partial<PlayerRow>> {
    return nameFields((await this.textOf(nicknameId)) ?? null);
  }
}

export function nameFields(nickname: string | null): Partial<PlayerRow> {
  return {
    nickname,
    spelling: nickname && spellingOf(nickname),
    folded: nickname && foldNickname(nickname),
    searchable: nickname && searchWords(nickname).join(''),
  };
}
