import { translated } from '../language/language.js';

export const text = translated(
  {
    embed: 'Put on your website',
    how: "Copy the snippet, and paste it into your website's HTML.",
    theme: 'Colours',
    themes: { '': "Each visitor's own", light: 'Light', dark: 'Dark' },
    snippet: 'Snippet',

    local:
      'This address works only on this computer. Open Duelog at its public address, and copy the snippet there.',
  },
  {
    embed: 'Colocar no seu site',
    how: 'Copie o código e cole no HTML do seu site.',
    theme: 'Cores',
    themes: { '': 'As de cada visitante', light: 'Claras', dark: 'Escuras' },
    snippet: 'Código',

    local:
      'Este endereço só funciona neste computador. Abra o Duelog pelo endereço público e copie o código lá.',
  },
);
