/**
 * Every control that sends a command, by the name that it gives as its `command`. One control has each name, and
 * tests/web/commands.test.ts has a row for each.
 */
export const COMMANDS = [
  'register',
  'logIn',
  'logOut',
  'allowDirectMatches',
  'changePassword',
  'deleteAccount',

  'fightBot',
  'playRandom',
  'playNamed',
  'playAgain',
  'challengeOnline',
  'acceptChallenge',
  'closeChallenge',
  'joinQueue',
  'leaveQueue',

  'report',
  'contradict',
  'concede',
  'declineMatch',
  'settleDispute',

  'movePiece',
  'chooseOrder',
  'chooseAction',
  'pickMove',
  'typeMove',
  'offerDraw',
  'acceptDraw',
  'declineDraw',
  'resign',
  'rematch',

  'buy',
  'sell',
  'move',
  'createCharacter',
  'train',
  'equip',
  'retire',
  'act',

  'rename',
  'setPassword',
  'adjustCoins',
  'ban',
  'unban',
  'deletePlayer',
  'dryRun',
  'void',
  'correct',
  'defineSeason',
  'rebuild',
] as const;

export type CommandName = (typeof COMMANDS)[number];
