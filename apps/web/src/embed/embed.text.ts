import { translated } from '../language/language.js';

export const text = translated(
  { missing: 'There is nothing to show at this address.', more: (site: string) => `More at ${site}` },
  { missing: 'Não há nada para mostrar neste endereço.', more: (site) => `Mais em ${site}` },
);
