import { translated } from '../language/language.js';

export const text = translated(
  {
    replay: 'Replay',
    ready: 'Ready…',
    play: 'Play',
    pause: 'Pause',
    again: 'Watch again',
    back: 'Step back',
    forward: 'Step forward',
    skip: 'Skip to the end',
    position: 'Position',
    speed: 'Speed',
    critical: 'Critical!',
    life: (name: string) => `Life of ${name}`,
  },
  {
    replay: 'Replay',
    ready: 'Preparar…',
    play: 'Reproduzir',
    pause: 'Pausar',
    again: 'Assistir de novo',
    back: 'Voltar um passo',
    forward: 'Avançar um passo',
    skip: 'Pular para o fim',
    position: 'Posição',
    speed: 'Velocidade',
    critical: 'Crítico!',
    life: (name) => `Vida de ${name}`,
  },
);
