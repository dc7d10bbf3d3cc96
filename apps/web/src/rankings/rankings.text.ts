import { translated } from '../language/language.js';

export const text = translated(
  {
    boards: 'Boards',
    orderBy: 'Order by',
    allTime: 'All time',
    aroundMe: 'Around me',
    rank: 'Rank',
    you: 'You',
    nobody: 'Nobody is on this board yet. One ranked match is enough.',
    notOnBoard: 'You are not on this board yet. One ranked match is enough.',
    provisional: 'A rating with a ? is provisional: it rests on few matches.',
    place: (rank: number, total: string) => `You are #${rank} of ${total}`,
    established: 'Established',
    establishedOnly:
      'Only players with enough matches, recently enough, for a firm rating are on this board.',
    lastPlayed: 'Last played',
    higher: 'Higher',
    top: 'To the top',
    noSuchSeason: 'There is no such season.',
  },
  {
    boards: 'Rankings',
    orderBy: 'Ordenar por',
    allTime: 'Desde sempre',
    aroundMe: 'Perto de mim',
    rank: 'Posição',
    you: 'Você',
    nobody: 'Ainda não há ninguém neste ranking. Basta uma partida valendo pontos.',
    notOnBoard: 'Você ainda não está neste ranking. Basta uma partida valendo pontos.',
    provisional: 'Um rating com ? é provisório: baseia-se em poucas partidas.',
    place: (rank, total) => `Você está em ${rank}º de ${total}`,
    established: 'Consolidados',
    establishedOnly:
      'Só entra neste ranking quem tem partidas suficientes, e recentes, para um rating firme.',
    lastPlayed: 'Última partida',
    higher: 'Subir',
    top: 'Ir ao topo',
    noSuchSeason: 'Essa temporada não existe.',
  },
);
