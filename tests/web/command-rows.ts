import type { Duelog } from '@duelog/client';
import type { Locator } from 'playwright-core';
import type { CommandName } from '../../apps/web/src/api/commands.js';
import { dispute, giveCharacter, PASSWORD, type Player, sitDown, uniqueName } from './browser.js';

export interface Scene {
  admin: Duelog;
  referee: Duelog;
  newGuest(): Promise<Player>;
  newPlayer(name?: string, stefamonIds?: string[]): Promise<Player>;
  /** A player who never logs in. */
  newMember(): Promise<{ id: string; nickname: string }>;
  open(path: string, as?: Player): Promise<void>;
  button(name: string | RegExp): Locator;
  field(label: string | RegExp): Locator;
  fill(fields: Record<string, string>): Promise<void>;
  /** Opens a confirmation and fills it in. Gives its button. */
  confirm(name: string, fields?: Record<string, string>): Promise<Locator>;
}

/** Sets the page up, and gives the control to press. */
export type Row = (scene: Scene) => Promise<Locator>;

const MAX_DUELS_FOR_LOOT = 50;
const REASON = { Reason: 'A test' };

const asPlayer =
  (path: string, row: Row, prepare?: (me: Player, scene: Scene) => Promise<unknown>): Row =>
  async (scene) => {
    const me = await scene.newPlayer('Me', ['6', '1', '2']);
    await prepare?.(me, scene);
    await scene.open(path, me);
    return row(scene);
  };

const button = (name: string | RegExp) => async (scene: Scene) => scene.button(name);
const confirm = (name: string, fields?: Record<string, string>) => (scene: Scene) =>
  scene.confirm(name, fields);
const form = (name: string, fields: Record<string, string>) => async (scene: Scene) => {
  await scene.fill(fields);
  return scene.button(name);
};

async function challenged(me: Player, { newPlayer }: Scene) {
  await (await newPlayer()).api.sendChallenge({ game: 'classic', opponent: me.id });
}

async function withLoot(me: Player, { newPlayer }: Scene) {
  await giveCharacter(me, 'sith');
  for (let duels = 0; duels < MAX_DUELS_FOR_LOOT; duels++) {
    const victim = await newPlayer();
    await giveCharacter(victim, 'jedi');
    const { rewards } = await me.api.startMatch({ game: 'jedi-vs-sith', opponent: victim.id });
    if (rewards[0]?.item) return;
  }
}

const inMatch =
  (row: Row, rivalsReport?: 1): Row =>
  async (scene) => {
    const [me, rival] = await Promise.all([scene.newPlayer(), scene.newPlayer()]);
    const { id } = await rival.api.startMatch({ game: 'classic', opponent: me.id });
    if (rivalsReport) await rival.api.reportResult({ id, result: rivalsReport });
    await scene.open(`/matches/${id}`, me);
    return row(scene);
  };

type Sitting = Awaited<ReturnType<typeof sitDown>>;

/** The page is side 1's. */
const atTable =
  (game: string, row: Row, prepare?: (table: Sitting, rival: Player) => Promise<unknown>): Row =>
  async (scene) => {
    const [me, rival] = await Promise.all(['Me', 'Rival'].map((name) => scene.newPlayer(name, ['6', '1'])));
    const table = await sitDown(game, [me, rival]);
    await prepare?.(table, rival);
    await scene.open(table.path, me);
    return row(scene);
  };

const drawOffered = ({ id }: Sitting, rival: Player) => rival.api.offerDraw({ id });

const onAccount =
  (row: Row, prepare?: (player: string, scene: Scene) => Promise<unknown>): Row =>
  async (scene) => {
    const { id } = await scene.newMember();
    await prepare?.(id, scene);
    await scene.open(`/operator/players?player=${id}`);
    return row(scene);
  };

const onInvitation =
  (name: string, isMaker: boolean): Row =>
  async (scene) => {
    const [maker, taker] = await Promise.all([scene.newGuest(), scene.newGuest()]);
    await scene.open(
      `/invitations/${(await maker.api.invite({ game: 'classic' })).code}`,
      isMaker ? maker : taker,
    );
    return scene.button(name);
  };

/** With just one key. */
const onKeys =
  (row: Row): Row =>
  async (scene) => {
    for (const { id } of (await scene.admin.listKeys()).items) await scene.admin.revokeKey({ id });
    const { name } = await scene.admin.createKey({ name: uniqueName('Scorer'), role: 'scorer' });
    await scene.open('/operator/keys');
    await scene.field('Role').page().getByText(name).waitFor();
    return row(scene);
  };

const onSite =
  (row: Row): Row =>
  async (scene) => {
    await scene.open('/operator/site');
    return row(scene);
  };

async function recordWin(winner: string, { admin, newMember }: Scene) {
  return admin.recordResult({ game: 'classic', players: [winner, (await newMember()).id], result: 1 });
}

const rehearsed =
  (preview: string, confirmation: string, fields = {}): Row =>
  async (scene) => {
    await (await form(preview, fields)(scene)).click();
    return scene.button(confirmation);
  };

/** Gives the id of a recorded match that has been voided, which is also the void's reason. */
async function voidWin(scene: Scene) {
  const { id } = await recordWin((await scene.newMember()).id, scene);
  await scene.admin.voidMatches({ matchId: id, reason: id });
  return id;
}

const onMatch =
  (way: string, row: Row): Row =>
  async (scene) => {
    await scene.open(`/operator/matches?match=${await voidWin(scene)}`);
    await scene.button(way).click();
    return row(scene);
  };

/** Opens the void or merge that has this reason. */
async function unfold(scene: Scene, reason: string) {
  await scene.open('/operator/corrections');
  await scene.field('Game').page().getByText(reason).click();
}

const onVoid =
  (row: Row): Row =>
  async (scene) => {
    await unfold(scene, await voidWin(scene));
    return row(scene);
  };

export const ROWS: Partial<Record<CommandName, Row>> = {
  async register(scene) {
    await scene.open('/register');
    return form('Create account', { Nickname: uniqueName('New'), Password: PASSWORD })(scene);
  },
  async logIn(scene) {
    const { nickname } = await scene.newPlayer();
    await scene.open('/login');
    return form('Log in', { Nickname: nickname, Password: PASSWORD })(scene);
  },
  async playAsGuest(scene) {
    await scene.open('/games/classic');
    return scene.button('Play as a guest');
  },
  async signUp(scene) {
    await scene.open('/settings', await scene.newGuest());
    return form('Keep my account', { Nickname: uniqueName('Kept'), Password: PASSWORD })(scene);
  },
  chooseNickname: asPlayer('/settings', form('Change nickname', { 'New nickname': uniqueName('Renamed') })),
  unlink: asPlayer('/settings', confirm('Unlink'), async ({ id, api }, { referee }) =>
    referee.linkIdentity({
      player: id,
      provider: 'steam',
      subject: id,
      accessToken: await api.accessToken(),
    }),
  ),
  invite: asPlayer('/games/classic', button('Invite a friend')),
  acceptInvitation: onInvitation('Accept and play', false),
  withdrawInvitation: onInvitation('Withdraw', true),
  createKey: onKeys(form('Make a key', { 'Who will hold it': 'Ana' })),
  makeKeyLink: onKeys(button('Phone link')),
  revokeKey: onKeys(confirm('Revoke')),
  logOut: asPlayer('/settings', button('Log out')),
  allowDirectMatches: asPlayer('/settings', async ({ field }) => field(/^Let others start/)),
  changePassword: asPlayer(
    '/settings',
    form('Change password', { 'Current password': PASSWORD, 'New password': 'another' }),
  ),
  deleteAccount: asPlayer('/settings', confirm('Delete my account', { Password: PASSWORD })),

  fightBot: asPlayer('/games/stefamon', button('Fight the bot')),
  playRandom: asPlayer('/games/stefamon', button('Random opponent'), (_, scene) =>
    scene.newPlayer('Any', ['6']),
  ),
  playNamed: asPlayer('/games/classic', async (scene) =>
    form('Start now', { 'Or name an opponent': (await scene.newPlayer()).nickname })(scene),
  ),
  async playAgain({ newPlayer, open, button }) {
    const me = await newPlayer('Me', ['6']);
    await open(`/matches/${(await me.api.startMatch({ game: 'stefamon', bot: true })).id}`, me);
    await button('Skip to the end').click();
    return button('Play again');
  },
  challengeOnline: asPlayer(
    '/games/classic',
    async ({ button }) => button(/^Challenge Aaron/).first(),
    (_, scene) => scene.newPlayer('Aaron'),
  ),
  acceptChallenge: asPlayer('/settings', button('Accept'), challenged),
  closeChallenge: asPlayer('/settings', button('Decline'), challenged),
  joinQueue: asPlayer('/games/classic', button('Join the queue')),
  leaveQueue: asPlayer('/settings', button('Leave the queue'), (me) =>
    me.api.openTicket({ game: 'stefamon' }),
  ),

  report: inMatch(button('I won')),
  contradict: inMatch(confirm('I won'), 1),
  concede: inMatch(confirm('I lost')),
  declineMatch: inMatch(button('Decline the match'), 1),
  async settleDispute(scene) {
    const [me, rival] = await Promise.all([scene.newPlayer(), scene.newPlayer()]);
    await scene.open(`/matches/${await dispute(rival, me)}`, me);
    return scene.confirm('Concede');
  },

  movePiece: atTable('live-chess', async ({ button }) => {
    await button('e2, white pawn').click();
    return button('e4, move here');
  }),
  chooseOrder: atTable('stefamon-live', button('Confirm the order')),
  chooseAction: atTable('stefamon-live', button(/^Attack/), (table) =>
    table.together({ type: 'order', order: [0, 1] }),
  ),
  pickMove: atTable('connect-four', button('3')),
  typeMove: atTable('connect-four', form('Play', { 'Type a move, as text or JSON': '3' })),
  offerDraw: atTable('live-chess', button('Offer a draw')),
  acceptDraw: atTable('live-chess', button('Accept the draw'), drawOffered),
  declineDraw: atTable('live-chess', button('Play on'), drawOffered),
  resign: atTable('live-chess', confirm('Resign')),
  rematch: atTable('live-chess', button('Rematch'), ({ id }, rival) => rival.api.resign({ id })),

  buy: asPlayer('/games/stefamon', button('Buy Cindermaw'), (me) => me.api.sellStefamon({ id: '1' })),
  sell: asPlayer('/games/stefamon', button('Sell Dewdrip')),
  move: asPlayer('/games/stefamon', button('Move Dewdrip later')),
  createCharacter: asPlayer(
    '/games/jedi-vs-sith',
    form('Ignite the saber', { Name: 'Luz', 'E-mail': 'luz@example.com' }),
  ),
  train: asPlayer('/games/jedi-vs-sith', button(/Hit points 1 point/), (me) => giveCharacter(me, 'jedi')),
  equip: asPlayer('/games/jedi-vs-sith', button('None'), withLoot),
  retire: asPlayer('/games/jedi-vs-sith', confirm('Retire character'), (me) => giveCharacter(me, 'jedi')),
  act: asPlayer('/games/snail-race', button('Adopt')),

  rename: onAccount((scene) => scene.confirm('Rename', { Nickname: uniqueName('Renamed') })),
  setPassword: onAccount(confirm('Set password', { Password: PASSWORD })),
  adjustCoins: onAccount(confirm('Adjust coins', { Amount: '5', ...REASON })),
  ban: onAccount(confirm('Ban', REASON)),
  unban: onAccount(button('Lift the ban'), (player, { admin }) =>
    admin.banPlayer({ player, reason: 'A test' }),
  ),
  deletePlayer: onAccount(confirm('Delete')),
  dryRun: onAccount(form('Dry run', REASON), recordWin),
  void: onAccount(rehearsed('Dry run', 'Void now', REASON), recordWin),
  correct: onMatch('Wrong result', async (scene) => {
    await scene.field('Result').selectOption('2');
    return rehearsed('Dry run', 'Set the result', REASON)(scene);
  }),
  editMatch: onMatch(
    'Wrong player or date',
    rehearsed('Dry run', 'Save the edit', { 'Played on': '2020-01-01T12:00', ...REASON }),
  ),
  correctReason: onMatch('Wrong reason', form('Correct the reason', { 'The right reason': 'Another' })),
  undoVoid: onVoid(rehearsed('Preview undoing it', 'Undo now', { 'Why it is undone': 'A test' })),
  correctVoidReason: onVoid(form('Correct the reason', { 'The right reason': 'Another' })),
  async merge(scene) {
    const [from, into] = await Promise.all([scene.newMember(), scene.newMember()]);
    await scene.open('/operator/corrections');
    const fields = {
      'The name that goes': from.nickname,
      'The name that stays': into.nickname,
      'Why they are one person': 'A test',
    };
    return rehearsed('Preview the merge', 'Merge now', fields)(scene);
  },
  async undoMerge(scene) {
    const [from, into] = await Promise.all([scene.newMember(), scene.newMember()]);
    await scene.admin.mergePlayers({ from: from.id, into: into.id, reason: from.id });
    await unfold(scene, from.id);
    return rehearsed('Preview undoing it', 'Undo now')(scene);
  },
  async setRatingOrder(scene) {
    await scene.open('/operator/corrections');
    await scene.field('Game').selectOption('classic');
    return rehearsed('Dry run', 'Set the order')(scene);
  },
  async removeSeason(scene) {
    for await (const { id } of scene.admin.each('listSeasons')) await scene.admin.removeSeason({ id });
    await scene.admin.defineSeason({ id: 'doomed', from: '2020-01-01', to: '2021-01-01' });
    await scene.open('/operator/seasons');
    await scene.field('Name').page().getByText('doomed').waitFor();
    return scene.confirm('Remove');
  },
  async recordResult(scene) {
    const names = [(await scene.newMember()).nickname, (await scene.newMember()).nickname];
    await scene.open('/operator/record');
    for (const name of names) {
      await scene.fill({ 'Find or add a member': name });
      await scene.button(name).click();
    }
    return scene.button(`${names[0]} won`);
  },
  async addMember(scene) {
    await scene.open('/operator/record');
    const name = uniqueName('Added');
    return form(`Add ${name} as a member`, { 'Find or add a member': name })(scene);
  },
  async upload(scene) {
    const names = [(await scene.newMember()).nickname, (await scene.newMember()).nickname];
    await scene.open('/operator/upload');
    const buffer = Buffer.from(`date,winner,loser\n2024-03-09,${names.join()}`);
    await scene.field('File').setInputFiles({ name: 'results.csv', mimeType: 'text/csv', buffer });
    return scene.button('Record 1 match');
  },
  defineGame: onSite(form('Save the game', { "The game's name": 'Darts' })),
  nameSite: onSite(form('Save the name', { "The site's name": 'Riverside' })),
  offerGames: onSite(async ({ field, button }) => {
    await field('Snail Race').uncheck();
    return button('Save the games');
  }),
  async defineSeason(scene) {
    await scene.open('/operator/seasons');
    const Name = uniqueName('season').replace(' ', '-');
    return form('Define a season', { Name, From: '2020-01-01T00:00', Until: '2021-01-01T00:00' })(scene);
  },
  async rebuild(scene) {
    await scene.open('/operator');
    return scene.confirm('Rebuild ranking');
  },
};
