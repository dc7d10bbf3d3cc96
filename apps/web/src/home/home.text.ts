import { translated } from '../language/language.js';

export const text = translated(
  {
    headline: 'Pick a side.',
    headlineEnd: 'Settle it.',
    pitch: 'One against one. Every match is on the record, and every battle can be watched again.',
    playNow: 'Play now',
    start: 'Start playing',
    hello: (name: string) => `Hello, ${name}.`,
    rank: 'Rank',
    games: 'Games',
    top: 'Top players',
    wholeBoard: 'Whole board',
    steps: {
      resume: { says: 'Your opponent is waiting for you.', does: 'Back to my match' },
      buy: {
        says: 'Your coins are burning a hole in your pocket. Spend them on a team.',
        does: 'Build my team',
      },
      firstFight: { says: 'Your team is itching for its first battle.', does: 'Start a battle' },
      create: {
        says: 'The light side or the dark? Forge a saber and find out.',
        does: 'Create my character',
      },
      train: { says: 'Your character has training points to spend.', does: 'Train my character' },
      climb: { says: 'Every win is a point. See who is just ahead of you.', does: 'Find a rival' },
    },
  },
  {
    headline: 'Escolha um lado.',
    headlineEnd: 'E resolva.',
    pitch: 'Um contra um. Toda partida fica registrada, e toda batalha pode ser revista.',
    playNow: 'Jogar agora',
    start: 'Começar a jogar',
    hello: (name) => `Olá, ${name}.`,
    rank: 'Posição',
    games: 'Jogos',
    top: 'Melhores jogadores',
    wholeBoard: 'Ranking completo',
    steps: {
      resume: { says: 'Seu adversário está esperando.', does: 'Voltar à partida' },
      buy: { says: 'Suas moedas estão pesando no bolso. Gaste-as em um time.', does: 'Montar meu time' },
      firstFight: { says: 'Seu time está louco pela primeira batalha.', does: 'Começar uma batalha' },
      create: {
        says: 'Lado da luz ou lado sombrio? Forje um sabre e descubra.',
        does: 'Criar meu personagem',
      },
      train: { says: 'Seu personagem tem pontos de treino para gastar.', does: 'Treinar meu personagem' },
      climb: {
        says: 'Cada vitória vale um ponto. Veja quem está logo à sua frente.',
        does: 'Achar um rival',
      },
    },
  },
);
