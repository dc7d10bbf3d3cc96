import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Commands } from '../../api/intents.js';
import { useGames } from '../../api/queries.js';
import { words } from '../../language/words.text.js';
import { CommandButton } from '../../ui/button.js';
import { Choice, type Values } from '../../ui/form.js';
import { text } from './mending.text.js';
import { type Mending, type Rehearsal, Rehearsed } from './rehearsed.js';

export function RatingOrderForm({ desk }: Mending) {
  const games = useGames().data ?? [];
  const [chosen, choose] = useState<string>();
  const game = chosen ?? games[0]?.id ?? '';
  const present = useQuery({
    queryKey: ['admin', 'board', game],
    queryFn: () => desk.admin.getBoard({ game }),
    enabled: game !== '',
  }).data;
  async function rehearse(api: Commands, value: Values): Promise<Rehearsal> {
    const request = { game, ratingOrder: value('ratingOrder') as keyof typeof text.orders };
    const { preview } = await api.setRatingOrder({ ...request, dryRun: true });
    return {
      summary: text.orders[request.ratingOrder],
      preview,
      perform: (api) => api.setRatingOrder(request),
    };
  }
  return (
    <Rehearsed
      desk={desk}
      rehearse={rehearse}
      confirm={(run) => (
        <CommandButton command="setRatingOrder" look="primary" run={run}>
          {text.setOrder}
        </CommandButton>
      )}
    >
      <Choice
        label={words.game}
        options={games.map(({ id, name }) => [id, name] as const)}
        value={game}
        onChange={({ target }) => choose(target.value)}
      />
      <Choice
        label={text.order}
        name="ratingOrder"
        options={Object.entries(text.orders)}
        defaultValue="played"
      />
      <p className="muted small">
        {present && text.presentOrder(text.orders[present.ratingOrder])} {text.orderHint}
      </p>
    </Rehearsed>
  );
}
