import { describe, expect, test } from '@jest/globals';
import { eventSchemas, LOGS } from '../services.js';
import { sampleCommits, sampleEvents, sampleMessages } from '../testing/index.js';
import { decodeMessage, encodeMessage, timelessEventId } from './message.js';

describe.each(LOGS)('the frozen samples of %s', (source) => {
  test('hold every type of event', () => {
    const sampled = new Set(sampleCommits(source).flatMap(({ events }) => events.map(({ type }) => type)));
    expect([...sampled].sort()).toEqual(Object.keys(eventSchemas[source]).sort());
  });

  test('are read whole, and published again unchanged', () => {
    for (const text of sampleMessages(source)) {
      const message = decodeMessage(source, text);
      const published = [encodeMessage(source, message), encodeMessage(source, message, timelessEventId)];
      expect(published.map((one) => JSON.parse(one))).toContainEqual(JSON.parse(text));
    }
  });

  test('hold no personal text', () => {
    expect(sampleMessages(source).join()).not.toMatch(/Rook|Pawn|Knight|Vos|example\.com|argon/);
  });
});

describe('a message', () => {
  const withFirstEvent = (change) => {
    const message = JSON.parse(sampleMessages('accounts')[0]);
    return JSON.stringify({ ...message, events: [{ ...message.events[0], ...change }] });
  };

  test('holds CloudEvents 1.0', () => {
    const [event] = JSON.parse(sampleMessages('accounts')[0]).events;
    expect(event).toMatchObject({
      specversion: '1.0',
      id: '1-0',
      source: '/duelog/accounts',
      type: 'PlayerRegistered',
    });
  });

  test('gives an event the same id after a restore, and another to a new one at its position', () => {
    const [commit] = sampleCommits('accounts');
    const idOf = (logId, at) =>
      JSON.parse(encodeMessage('accounts', { logId, commit: { ...commit, at } })).events[0].id;
    expect(idOf('restored', commit.at)).toBe(idOf('original', commit.at));
    expect(idOf('restored', '2030-01-01T00:00:00.000Z')).not.toBe(idOf('original', commit.at));
  });

  test('keeps its position when it holds only a type from a later release', () => {
    const { commit } = decodeMessage('accounts', withFirstEvent({ type: 'PlayerKnighted' }));
    expect(commit).toMatchObject({ position: 1, events: [] });
  });

  test('is refused when a known event has a later version', () => {
    expect(() => decodeMessage('accounts', withFirstEvent({ dataversion: 2 }))).toThrow(/newer Duelog/);
  });

  test('is read, whatever the types that its reader does not want hold', () => {
    for (const change of [{ dataversion: 2 }, { data: {} }]) {
      expect(decodeMessage('accounts', withFirstEvent(change), ['PlayerBanned']).commit.events).toEqual([]);
    }
  });

  test('may hold a new name in an enum, but no new result', () => {
    const ending = (change) => {
      const events = [
        { type: 'MatchEnded', data: { ...sampleEvents('battles', 'MatchEnded')[0], ...change } },
      ];
      return decodeMessage(
        'battles',
        encodeMessage('battles', { logId: 'log', commit: { ...sampleCommits('battles')[0], events } }),
      ).commit.events[0].data;
    };
    expect(ending({ abortReason: 'rain', startedBy: 'tournament' })).toMatchObject({
      abortReason: 'rain',
      startedBy: 'tournament',
    });
    expect(() => ending({ result: 3 })).toThrow(/malformed/);
    expect(() => ending({ result: 'draw' })).toThrow(/malformed/);
    expect(() => ending({ startedBy: 7 })).toThrow(/malformed/);
  });

  test('is refused, by type and position, when its data is malformed', () => {
    expect(() => decodeMessage('accounts', withFirstEvent({ data: {} }))).toThrow(
      /PlayerRegistered at accounts\/1/,
    );
  });
});
