import { translated } from '../../language/language.js';

export const text = translated(
  {
    keys: 'Named keys',
    noKeys: 'There is no named key yet.',
    make: 'Make a key',
    name: 'Who will hold it',
    role: 'Role',
    roles: { scorer: 'Scorer', referee: 'Referee', admin: 'Admin' },
    rolesHint:
      'A scorer adds members, records results and runs tournaments. A referee is a game server. An admin can do everything here.',
    keyOf: (name: string) => `The key of ${name}, shown only now`,
    makeLink: 'Phone link',
    linkOf: (name: string) => `Signs one phone in as ${name}, within a day`,
    revoke: 'Revoke',
    revokeWarning: (name: string) => `The key of ${name} stops working at once, on every device.`,
    actions: 'Actions',
    noActions: 'Nothing was found among the latest events.',
    anyRole: 'Any',
    fromSettings: 'Key from the settings',
  },
  {
    keys: 'Chaves nomeadas',
    noKeys: 'Ainda não há chaves nomeadas.',
    make: 'Criar uma chave',
    name: 'Quem vai usá-la',
    role: 'Papel',
    roles: { scorer: 'Anotador', referee: 'Árbitro', admin: 'Administrador' },
    rolesHint:
      'O anotador cadastra membros, registra resultados e conduz torneios. O árbitro é um servidor de jogo. O administrador pode fazer tudo aqui.',
    keyOf: (name) => `A chave de ${name}, mostrada só agora`,
    makeLink: 'Link de celular',
    linkOf: (name) => `Conecta um celular como ${name}, em até um dia`,
    revoke: 'Revogar',
    revokeWarning: (name) => `A chave de ${name} deixa de funcionar agora, em todos os aparelhos.`,
    actions: 'Ações',
    noActions: 'Nada foi encontrado entre os eventos mais recentes.',
    anyRole: 'Qualquer',
    fromSettings: 'Chave das configurações',
  },
);
