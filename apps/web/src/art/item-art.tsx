import './art.css';

const SHAPES: Record<string, [body: string, gleam: string]> = {
  lightsaber: ['m15 28 22-23q6-1 6 6L20 33Z', 'm5 38 9-10-2-2 3-3 10 10-3 3-2-2-10 9Z'],
  'force-crystal': ['m24 3 13 14-4 20-9 8-9-8-4-20Z', 'm24 3 5 15-5 27-5-27Z'],
  'healing-crystal': ['m24 13 8-7 11 6v12L24 43 5 24V12l11-6Z', 'M21 18h6v4h4v6h-4v4h-6v-4h-4v-6h4Z'],
};

export function ItemArt({ kind, rarity }: { kind: string; rarity: string | null }) {
  const [body, gleam] = SHAPES[kind] ?? ['M8 14h32v26H8Z', 'M21 14h6v26h-6Z'];
  return (
    <svg className="item-art" data-rarity={rarity} viewBox="0 0 48 48" aria-hidden>
      <path d={body} fill="currentColor" />
      <path d={gleam} fill="#f4f0ff" />
    </svg>
  );
}
