import type { Row, Scene } from './command-rows.js';

/** Opens a tournament of two members in the console, with its round `paired` or `played` too. */
const inConsole =
  (stage: 'open' | 'paired' | 'played', row: Row): Row =>
  async (scene) => {
    const { admin } = scene;
    const { id } = await newCup(scene);
    for (const member of [await scene.newMember(), await scene.newMember()])
      await admin.enterTournament({ id, player: member.id });
    if (stage !== 'open') await admin.pairRound({ id, round: 1 });
    if (stage === 'played') await admin.enterBoardResult({ id, round: 1, board: 1, result: 1 });
    await scene.open(`/operator/tournaments?id=${id}`);
    return row(scene);
  };

const newCup = ({ admin }: Scene) =>
  admin.createTournament({ name: 'Cup', game: 'classic', format: 'swiss', play: 'recorded' });

const asEntrant =
  (isEntered: boolean, row: Row): Row =>
  async (scene) => {
    const [{ id }, me] = [await newCup(scene), await scene.newGuest()];
    if (isEntered) await me.api.enterTournament({ id, player: me.id });
    await scene.open(`/tournaments/${id}`, me);
    return row(scene);
  };

export const TOURNAMENT_ROWS = {
  joinTournament: asEntrant(false, async ({ button }) => button('Enter')),
  leaveTournament: asEntrant(true, ({ confirm }) => confirm('Withdraw')),
  async createTournament(scene: Scene) {
    await scene.open('/operator/tournaments');
    await scene.fill({ Name: 'Cup' });
    return scene.button('Create the tournament');
  },
  editTournament: inConsole('open', ({ confirm }) => confirm('Edit', { Name: 'Shield' })),
  enterMember: inConsole('open', async (scene) => {
    const { nickname } = await scene.newMember();
    await scene.fill({ 'Find or add a member': nickname });
    return scene.button(`Enter ${nickname}`);
  }),
  withdrawMember: inConsole('open', async ({ button }) => {
    await button('Withdraw').first().click();
    return button('Withdraw').and(button('Withdraw').page().locator('dialog *'));
  }),
  sitOut: inConsole('open', async ({ button }) => button('Bye in round 1').first()),
  pairRound: inConsole('open', async ({ button }) => button('Pair round 1')),
  pairByHand: inConsole('open', ({ confirm }) => confirm('Pair by hand')),
  scoreBoard: inConsole('paired', async ({ button }) => button('½ : ½, Draw')),
  forfeitBoard: inConsole('paired', ({ confirm }) => confirm('Forfeit')),
  finishTournament: inConsole('played', ({ confirm }) => confirm('Finish')),
  cancelTournament: inConsole('open', ({ confirm }) => confirm('Call it off')),
};
