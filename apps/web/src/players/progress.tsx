import { useQuery } from '@tanstack/react-query';
import { duelog } from '../api/duelog.js';
import { useGames } from '../api/queries.js';
import { words } from '../language/words.text.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { Chart } from './chart.js';
import { text } from './players.text.js';
import { ratingSeries, scoreSeries } from './series.js';

const CHARTED_MATCHES = 100;

export function Progress({ player }: { player: string }) {
  const games = useGames().data ?? [];
  const history = useQuery({
    queryKey: ['progress', player],
    queryFn: () => duelog.getHistory({ player, limit: CHARTED_MATCHES }),
  });
  return (
    <Card title={text.progress}>
      <Loaded query={history}>
        {({ items }) =>
          items.some(({ ranked }) => ranked) ? (
            <div className="charts">
              <Chart name={words.score} points={scoreSeries(items)} color="#f4604c" />
              {games.map(({ id, name }) => (
                <Chart key={id} name={text.ratingIn(name)} points={ratingSeries(items, id)} color="#19a99a" />
              ))}
            </div>
          ) : (
            <p className="empty">{text.noProgress}</p>
          )
        }
      </Loaded>
    </Card>
  );
}
