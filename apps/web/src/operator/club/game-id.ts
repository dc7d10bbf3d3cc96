const MAX_STEM_LENGTH = 32;

/** An id for a new game, made from its name. A game that already has this name gives its own. */
export function idFor(name: string, games: { id: string; name: string }[]): string {
  const letters =
    name
      .normalize('NFD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/[a-z0-9]+/g) ?? [];
  const stem = (/^[a-z]/.test(letters[0] ?? '') ? letters : ['game', ...letters])
    .join('-')
    .slice(0, MAX_STEM_LENGTH);
  for (let count = 1; ; count++) {
    const id = count === 1 ? stem : `${stem}-${count}`;
    const holder = games.find((game) => game.id === id);
    if (id !== 'overall' && (!holder || holder.name.toLowerCase() === name.toLowerCase())) return id;
  }
}
