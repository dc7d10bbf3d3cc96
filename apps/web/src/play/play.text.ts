import type { Game } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { JEDI_VS_SITH, LIVE_CHESS, STEFAMON, STEFAMON_LIVE } from '../api/queries.js';
import { translated } from '../language/language.js';

export const text = translated(
  {
    pitches: {
      stefamon: 'Buy up to six creatures, put them in order and send them into battle.',
      jediVsSith: 'Forge a character, train it, and duel for levels and rare loot.',
      stefamonLive: 'Lead your StefaMon team turn by turn, and outguess your rival.',
      liveChess: 'Chess against the clock or at leisure, with anyone watching.',
      hosted: 'Take turns with an opponent, right here.',
      reported: 'Play anywhere, even over a table. We pair you up and keep the score.',
      simulated: 'Get ready, pick an opponent and watch the battle unfold.',
    },
    play: 'Play',
    joinFirst: 'An account takes only a nickname and a password.',
    bot: 'Fight the bot',
    playBot: 'Play the bot',
    pool: 'Pool',
    noClock: 'No clock',
    eachSide: (clock: string) => `${clock} each`,
    increment: (seconds: string) => `+${seconds} s a move`,
    perMove: (seconds: string) => `${seconds} s a move`,
    botAfter: (seconds: string) => `After ${seconds} s alone in the queue, you get the bot.`,
    borrows: (game: string) => `You play this with what you have in ${game}.`,
    getReadyIn: (game: string) => `First get ready in ${game}.`,
    alsoFor: (game: string) => `Also play ${game}`,
    goTo: (game: string) => `Go to ${game}`,
    random: 'Random opponent',
    queue: 'Join the queue',
    invite: 'Invite a friend',
    opponent: 'Or name an opponent',
    fight: 'Fight',
    startNow: 'Start now',
    challenge: 'Challenge',
    challengePlayer: (name: string) => `Challenge ${name}`,
    whoIsOnline: 'Who is online',
    nobodyOnline: 'Nobody else is online. Join the queue, or send a friend this page.',
    profile: 'What you have',
    noProfile: 'Nothing yet. Begin with one of the actions below.',
  },
  {
    pitches: {
      stefamon: 'Compre até seis criaturas, defina a ordem e mande-as para a batalha.',
      jediVsSith: 'Forje um personagem, treine-o e duele por níveis e itens raros.',
      stefamonLive: 'Comande seu time de StefaMons turno a turno e antecipe o rival.',
      liveChess: 'Xadrez contra o relógio ou sem pressa, com quem quiser assistir.',
      hosted: 'Jogue por turnos com um adversário, aqui mesmo.',
      reported: 'Jogue onde quiser, até numa mesa. Nós formamos os pares e marcamos os pontos.',
      simulated: 'Prepare-se, escolha um adversário e assista à batalha.',
    },
    play: 'Jogar',
    joinFirst: 'Para ter uma conta, bastam um apelido e uma senha.',
    bot: 'Enfrentar o bot',
    playBot: 'Jogar com o bot',
    pool: 'Modalidade',
    noClock: 'Sem relógio',
    eachSide: (clock) => `${clock} para cada`,
    increment: (seconds) => `+${seconds} s por jogada`,
    perMove: (seconds) => `${seconds} s por jogada`,
    botAfter: (seconds) => `Após ${seconds} s sem adversário na fila, você enfrenta o bot.`,
    borrows: (game) => `Aqui você joga com o que tem em ${game}.`,
    getReadyIn: (game) => `Antes, prepare-se em ${game}.`,
    alsoFor: (game) => `Jogue também ${game}`,
    goTo: (game) => `Ir para ${game}`,
    random: 'Adversário aleatório',
    queue: 'Entrar na fila',
    invite: 'Convidar alguém',
    opponent: 'Ou escolha um adversário',
    fight: 'Lutar',
    startNow: 'Começar já',
    challenge: 'Desafiar',
    challengePlayer: (name) => `Desafiar ${name}`,
    whoIsOnline: 'Quem está online',
    nobodyOnline: 'Não há mais ninguém online. Entre na fila, ou envie esta página a alguém.',
    profile: 'O que você tem',
    noProfile: 'Nada ainda. Comece por uma das ações abaixo.',
  },
);

export function pitchOf(game: Game): string {
  if (game.id === STEFAMON) return text.pitches.stefamon;
  if (game.id === JEDI_VS_SITH) return text.pitches.jediVsSith;
  const { name, hasTable } = kindOf(game);
  if (hasTable && game.id === STEFAMON_LIVE) return text.pitches.stefamonLive;
  if (hasTable && game.id === LIVE_CHESS) return text.pitches.liveChess;
  return text.pitches[name];
}
