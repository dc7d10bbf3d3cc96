import { isProblem, type ProblemCode } from '@duelog/client';
import { translated } from '../language/language.js';
import { isInDoubt } from './intents.js';

const ENGLISH = {
  already_linked: 'Another account of that provider is linked already.',
  already_owned: 'That one is already on your team.',
  already_reported: 'You have already reported a result.',
  banned: 'This account is banned.',
  challenge_closed: 'That challenge is no longer open.',
  challenge_required: 'This player only takes challenges.',
  character_exists: 'You already have a character.',
  draw_not_allowed: 'This game has no draws.',
  forbidden: 'You are not allowed to do that.',
  game_failed: 'The game could not play this match.',
  game_resolved: 'A battle that Duelog fought keeps its own result.',
  guests_off: 'Guests cannot play here. Create an account.',
  has_password: 'This account has a password already.',
  identity_taken: 'That account is linked to another player.',
  insufficient_funds: 'There are not enough coins for that.',
  internal: 'Something went wrong. Please try again.',
  invalid_credentials: 'Wrong nickname or password.',
  invalid_request: 'Check what you typed, and try again.',
  invitation_closed: 'That invitation is no longer open.',
  item_not_owned: 'You do not own that item.',
  last_identity: 'That is your last way in. Set a password first.',
  link_invalid: 'This link was used already, or has lapsed. Ask for a new one.',
  match_over: 'This match is already over.',
  match_playing: 'This match is still being played.',
  nickname_taken: 'That nickname is taken. Try another.',
  no_loadout: 'One of you has nothing to play this game with yet.',
  no_opponent: 'Nobody is free to play right now. Try the queue.',
  no_training_points: 'You need more training points.',
  not_found: 'Nothing by that name was found.',
  not_your_turn: 'It is not your move.',
  nothing_to_verify: 'This match has no battle to verify.',
  payload_too_large: 'That is too much text.',
  player_banned: 'One of the players is banned.',
  player_busy: 'One of you is in another match.',
  player_offline: 'That player is offline.',
  provider_unavailable: 'The provider does not answer. Try again later, or come in another way.',
  rate_limited: 'Too many tries. Wait a moment.',
  recently_declined: 'That player has just declined to play you. Wait some minutes before you ask again.',
  registration_closed: 'New players are added by the organiser here.',
  renamed_recently: 'A nickname can change once in 30 days.',
  self_match: 'You cannot play against yourself.',
  sign_in_failed: 'Signing in did not succeed: it was refused, or took too long. Start again.',
  stale_turn: 'The match has moved on. Look again.',
  team_full: 'Your team is full. Sell one first.',
  ticket_matched: 'Too late: you have been paired.',
  too_many_challenges: 'You have too many open challenges.',
  too_many_keys: 'There are too many keys. Revoke one first.',
  too_many_updates: 'This match cannot be changed any more.',
  unauthenticated: 'Your login has ended. Log in again.',
  unavailable: 'The server is busy. Try again in a moment.',
  unexpected_answer: 'Something between you and the server answered in its place.',
  unreachable: 'The server does not answer. Check your connection.',
  wallet_full: 'The wallet cannot hold that much.',
};

const problems = translated(ENGLISH, {
  already_linked: 'Outra conta desse provedor já está vinculada.',
  already_owned: 'Esse já está no seu time.',
  already_reported: 'Você já informou um resultado.',
  banned: 'Esta conta está banida.',
  challenge_closed: 'Esse desafio não está mais aberto.',
  challenge_required: 'Este jogador só aceita desafios.',
  character_exists: 'Você já tem um personagem.',
  draw_not_allowed: 'Este jogo não tem empates.',
  forbidden: 'Você não tem permissão para isso.',
  game_failed: 'O jogo não conseguiu realizar esta partida.',
  game_resolved: 'Uma batalha travada pelo Duelog mantém o próprio resultado.',
  guests_off: 'Visitantes não podem jogar aqui. Crie uma conta.',
  has_password: 'Esta conta já tem uma senha.',
  identity_taken: 'Essa conta está vinculada a outro jogador.',
  insufficient_funds: 'Não há moedas suficientes para isso.',
  internal: 'Algo deu errado. Tente de novo.',
  invalid_credentials: 'Apelido ou senha incorretos.',
  invalid_request: 'Confira o que digitou e tente de novo.',
  invitation_closed: 'Esse convite não está mais aberto.',
  item_not_owned: 'Você não tem esse item.',
  last_identity: 'Essa é sua última forma de entrar. Defina uma senha antes.',
  link_invalid: 'Este link já foi usado ou expirou. Peça um novo.',
  match_over: 'Esta partida já terminou.',
  match_playing: 'Esta partida ainda está em andamento.',
  nickname_taken: 'Esse apelido já está em uso. Tente outro.',
  no_loadout: 'Um de vocês ainda não tem com o que jogar este jogo.',
  no_opponent: 'Ninguém está livre agora. Tente a fila.',
  no_training_points: 'Você precisa de mais pontos de treino.',
  not_found: 'Nada foi encontrado com esse nome.',
  not_your_turn: 'Não é a sua vez.',
  nothing_to_verify: 'Esta partida não tem batalha para verificar.',
  payload_too_large: 'É texto demais.',
  player_banned: 'Um dos jogadores está banido.',
  player_busy: 'Um de vocês está em outra partida.',
  player_offline: 'Esse jogador está offline.',
  provider_unavailable: 'O provedor não responde. Tente mais tarde, ou entre de outra forma.',
  rate_limited: 'Tentativas demais. Aguarde um momento.',
  recently_declined:
    'Esse jogador acabou de recusar jogar com você. Espere alguns minutos para pedir de novo.',
  registration_closed: 'Aqui, novos jogadores são cadastrados pela organização.',
  renamed_recently: 'O apelido só pode mudar uma vez a cada 30 dias.',
  self_match: 'Não dá para jogar contra si mesmo.',
  sign_in_failed: 'Não foi possível entrar: o acesso foi recusado ou demorou demais. Comece de novo.',
  stale_turn: 'A partida já avançou. Olhe de novo.',
  team_full: 'Seu time está completo. Venda um antes.',
  ticket_matched: 'Tarde demais: você já tem um adversário.',
  too_many_challenges: 'Você tem desafios abertos demais.',
  too_many_keys: 'Há chaves demais. Revogue uma antes.',
  too_many_updates: 'Esta partida não pode mais ser alterada.',
  unauthenticated: 'Sua sessão terminou. Entre de novo.',
  unavailable: 'O servidor está ocupado. Tente de novo em instantes.',
  unexpected_answer: 'Algo entre você e o servidor respondeu no lugar dele.',
  unreachable: 'O servidor não responde. Confira sua conexão.',
  wallet_full: 'A carteira não comporta esse valor.',
});

const IN_DOUBT = translated<string>(
  'No answer came, so this may or may not have happened. Try again: it will not happen twice.',
  'Não veio resposta, então isso pode ter acontecido ou não. Tente de novo: não acontecerá duas vezes.',
);

/** Sentences for the codes that mean something more exact in one place. */
export type Wording = Partial<Record<ProblemCode, string>>;

/** A plug-in game's own codes have only the game's own words. */
export function describeProblem(error: unknown, wording?: Wording): string {
  if (!isProblem(error)) return problems.internal;
  return new Map(Object.entries({ ...problems, ...wording })).get(error.code) ?? error.detail;
}

/** Of a command, which may have acted although it failed. */
export const describeFailure = (error: unknown, wording?: Wording) =>
  isInDoubt(error) ? IN_DOUBT : describeProblem(error, wording);
