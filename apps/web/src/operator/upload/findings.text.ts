import { type Problem, quoted, type Sentences } from '@duelog/importer';
import { formatNumber as number } from '../../language/formats.js';
import { language } from '../../language/language.js';

const listed = (cells: string[]) => cells.map(quoted).join(', ');
const ORDERS: Record<string, string> = { dmy: 'dia, mês, ano', mdy: 'mês, dia, ano', ymd: 'ano, mês, dia' };

/** The English is the importer's own. */
const PORTUGUESE: Sentences = {
  tooLarge: (bytes) => `é maior que o limite de ${number(bytes)} bytes.`,
  tooLargeUnpacked: (bytes) => `descompactado, passa do limite de ${number(bytes)} bytes. Salve como CSV.`,
  tooManyRows: (rows) => `passa do limite de ${number(rows)} linhas. Divida-o.`,
  longLine: (characters) => `uma linha passa do limite de ${number(characters)} caracteres.`,
  empty: () => 'está vazio.',
  notText: () => 'não é texto, ou a codificação foi mal reconhecida. Salve com a codificação UTF-8.',
  noSuchEncoding: (name) => `não existe a codificação ${quoted(name)}.`,
  notInEncoding: (name) => `tem bytes que não são ${name}. Salve de novo como UTF-8.`,
  unmatchedQuote: () =>
    'há aspas sem par. Feche-as, ou escreva-as duas vezes dentro de uma célula entre aspas.',
  extraCells: () => 'tem mais células que o cabeçalho. Ponha entre aspas as células que contêm o separador.',
  damagedWorkbook: () => 'está danificado ou tem senha. Salve como .xlsx ou CSV, sem senha.',
  noSuchSheet: (name, ...names) => `não tem a aba ${quoted(name)}, só ${listed(names)}.`,
  severalSheets: (...names) => `as abas ${listed(names)} têm uma tabela cada, e só uma pode ser lida.`,

  noHeader: () =>
    'contém um resultado, então o arquivo não tem cabeçalho. Acrescente um acima, como data,jogador1,jogador2,resultado.',
  noPlayers: (...headers) =>
    `faltam no cabeçalho os dois jogadores, como "jogador1" e "jogador2". Ele tem ${listed(headers)}.`,
  noOutcome: (...headers) =>
    `falta no cabeçalho "resultado", "vencedor" ou dois placares. Ele tem ${listed(headers)}.`,
  noDate: () => 'falta "data" no cabeçalho.',
  noSuchColumn: (name, ...headers) => `falta ${quoted(name)} no cabeçalho. Ele tem ${listed(headers)}.`,
  twinColumns: (name) => `duas colunas se chamam ${quoted(name)}. Remova ou renomeie uma.`,
  noRows: () => 'tem cabeçalho, mas nenhum resultado abaixo dele.',

  ambiguousDate: (cell, ...days) =>
    `${quoted(cell)} é ambíguo: pode ser ${days.filter(Boolean).join(' ou ')}.`,
  swappedDate: (cell) =>
    `${quoted(cell)} parece ter dia e mês trocados pela planilha. Envie o CSV original, ou digite as datas de novo.`,
  notDates: (cell, count) =>
    `${quoted(cell)} não é uma data, assim como ${number(count)} células acima. Escreva-as como 2024-03-31.`,
  ambiguousZero: () => 'um 0 sozinho é ambíguo: pode ser empate, ou derrota do primeiro jogador.',
  ambiguousSides: (cell, left, right) =>
    `${quoted(cell)} é ambíguo: pode falar primeiro de ${quoted(left)}, ou de ${quoted(right)}.`,
  mirrored: () => 'cada partida aparece duas vezes, uma para cada jogador. Deixe uma linha por partida.',
  badDefaultDate: (text) => `a data das linhas sem data, ${quoted(text)}, não é uma data passada.`,

  otherSeparator: () => 'parece ter outro separador que o do cabeçalho, ou ser uma só célula entre aspas.',
  emptyCell: () => 'está vazia.',
  emptyDate: () => 'está vazia, então a partida não tem data.',
  notADate: (cell) => `${quoted(cell)} não é uma data. Escreva como 2024-03-31.`,
  notATime: (cell) => `${quoted(cell)} não é uma hora. Escreva como 18:30.`,
  otherDateOrder: (cell, order) =>
    `${quoted(cell)} não segue a ordem das datas deste arquivo: ${ORDERS[order]}.`,
  future: (cell) => `${quoted(cell)} está no futuro.`,
  strayYear: (cell, year) =>
    `${quoted(cell)} é lido como ${year}, a décadas das outras linhas. Escreva o ano por extenso.`,
  notAName: (cell) =>
    `${quoted(cell)} não pode ser um apelido: use de 2 a 48 letras e algarismos, com a pontuação comum em nomes.`,
  bothSides: (name) => `${quoted(name)} está dos dois lados.`,
  onePlayer: (first, second) => `${quoted(first)} e ${quoted(second)} são o mesmo jogador.`,
  notAResult: (cell) =>
    `${quoted(cell)} não é um resultado. Escreva 1-0, 0-1, ½-½, um placar como 3-1, ou o nome do vencedor.`,
  resultAsDate: (cell) =>
    `${quoted(cell)} é um resultado que a planilha transformou em data. Formate a coluna como texto e digite de novo.`,
  whichSide: (cell) =>
    `${quoted(cell)} indica um lado, mas os cabeçalhos não dizem de quem ele é. Escreva o nome do vencedor.`,
  whoseScore: (cell) =>
    `${quoted(cell)} pode falar primeiro das brancas, ou do jogador, que tinha as pretas. Escreva o nome do vencedor.`,
  unfinished: (cell) =>
    `${quoted(cell)} é um placar incompleto, que não diz quem venceu. Escreva o nome do vencedor.`,
  notAWinner: (cell) => `${quoted(cell)} não é nenhum dos dois jogadores, nem "empate".`,
  notAScore: (cell) => `${quoted(cell)} não é um placar como 3, 1500 ou 2,5.`,
  noWinner: () => 'não tem vencedor. Escreva "empate", ou "adiado" se não foi jogada.',
  disagreement: () => 'as colunas discordam sobre quem venceu.',
  noDraws: (game) => `é um empate, e ${game} não tem empates.`,
  notAnOrder: (cell) => `${quoted(cell)} não é um número, uma hora, nem uma fase como QF.`,
  tooMuchKept: (bytes) => `as colunas a guardar passam de ${number(bytes)} bytes.`,
  tooMuchKeptInAll: (characters) =>
    `as colunas a guardar passam do limite de ${number(characters)} caracteres no total. Guarde menos, ou divida-o.`,
  tooManyProblems: (row) => `tem tantos problemas que a leitura parou na linha ${row}.`,
  tooManyNames: (names) => `passa do limite de ${number(names)} jogadores. Divida-o.`,
  stranger: (name, similar) =>
    `nenhum jogador se chama ${quoted(name)}.${similar ? ` Seria ${quoted(similar)}?` : ''}`,
  banned: (name) => `${quoted(name)} está banido, então nenhum resultado novo dele conta.`,

  changedDate: (_, before, after) => `a data parece ter mudado de ${before} para ${after} desde o envio.`,
  changedName: (_, before, after) =>
    `o jogador parece ter mudado de ${quoted(before)} para ${quoted(after)} desde o envio.`,
  changedResult: () => 'o resultado parece ter mudado desde o envio.',
  deletedPlayer: (name) =>
    `${quoted(name)} parece ter sido importado antes e depois excluído. Remova as linhas dele.`,

  notPlayed: () => 'não foi jogada.',
  noGame: (cell) => `${quoted(cell)} diz que não houve partida.`,
  doubleForfeit: () => '0-0 entre resultados de xadrez é um W.O. duplo.',
  noOpponent: (name) => `${quoted(name)} indica um jogador ausente.`,
  doubles: () => 'uma partida de duplas.',
  totals: () => 'uma linha de totais.',
  note: (cell) => `${quoted(cell)} é uma anotação, não uma partida.`,
  merged: (first, second) => `${quoted(first)} e ${quoted(second)} foram unidos em um só jogador.`,

  guessedEncoding: (encoding) =>
    `O arquivo não é UTF-8, e foi lido como ${encoding}. Se os nomes parecem errados, salve-o como UTF-8.`,
  respelt: (cell, name) => `${quoted(cell)} vira ${quoted(name)}, pois um apelido não pode ter barra.`,
  nilNil: (row) => `0-0 conta como empate, a começar pela linha ${row}. Se for um W.O. duplo, escreva 0F-0F.`,
  shootOut: (row) => `Um placar igual conta como empate mesmo após os pênaltis, a começar pela linha ${row}.`,
  zeroWinner: (column) =>
    `${quoted(column)} só tem 0 e 1, e 0 conta como empate. Se for vitória do segundo jogador, escreva 2.`,
  doubtfulNote: (row, note) =>
    `A linha ${row} conta como jogada, embora diga ${quoted(note)}. Se uma linha assim não foi jogada, escreva ali "cancelado".`,
  partlyMirrored: (rows, row) =>
    `${number(rows)} linhas, a começar pela ${row}, podem repetir uma partida, uma vez para cada jogador. Cada uma conta como partida.`,
  reordered: (column) => `As partidas de um dia seguem a ordem de ${quoted(column)}.`,
  newestFirst: () =>
    'O arquivo vai do mais novo ao mais antigo, mas não dá horas, então as partidas de cada dia contam de cima para baixo.',
  enteredByHand: (row) => `A linha ${row} já tinha sido registrada à mão, e não é registrada de novo.`,
  otherResult: (row) =>
    `A linha ${row} conta como partida nova, mas já há uma com a mesma data e jogadores e outro resultado. Se a linha a substitui, anule aquela.`,
  notCompared: (matches) =>
    `Só ${number(matches)} das partidas desses dias foram comparadas com as linhas novas.`,
  olderRows: (rows, day) =>
    `Linhas anteriores à última partida com rating (${day}): ${number(rows)}. O rating segue a ordem de registro, a menos que o jogo tenha ratingOrder: played.`,
};

export function sentenceOf({ kind, args = [], message }: Problem): string {
  const sentence =
    language === 'en' ? undefined : (PORTUGUESE[kind as keyof Sentences] as (...args: unknown[]) => string);
  return sentence?.(...args) ?? message;
}
