import type { Game } from '@duelog/client';
import { useLocation } from 'wouter';
import { useGames } from '../../api/queries.js';
import { words } from '../../language/words.text.js';
import { NotFoundPage } from '../../shell/not-found.page.js';
import { TournamentList } from '../../tournaments/list.js';
import { useTournament } from '../../tournaments/queries.js';
import { Form, Submit } from '../../ui/form.js';
import { Loaded } from '../../ui/loaded.js';
import { Card } from '../../ui/page.js';
import { useFilter } from '../../ui/use-filter.js';
import type { Desk } from '../desk.js';
import { text } from './organising.text.js';
import { Running } from './running.js';
import { TermsFields, termsIn } from './terms.js';
import './organising.css';

interface Props {
  games: Game[];
  role: Desk['role'];
}

const hrefOf = (id: string) => `/operator/tournaments?id=${id}`;

function Overview(props: Props) {
  const [, navigate] = useLocation();
  return (
    <div className="columns">
      <Card title={text.create}>
        <Form
          command="createTournament"
          send={async (api, value) => navigate(hrefOf((await api.createTournament(termsIn(value))).id))}
        >
          <TermsFields {...props} />
          <Submit look="primary">{text.save}</Submit>
        </Form>
      </Card>
      <Card title={words.tournaments}>
        <TournamentList hrefOf={hrefOf} />
      </Card>
    </div>
  );
}

function One({ id, ...props }: Props & { id: string }) {
  return (
    <Loaded query={useTournament(id)} missing={<NotFoundPage />}>
      {(tournament) => <Running tournament={tournament} {...props} />}
    </Loaded>
  );
}

export default function TournamentsSection({ role }: Desk) {
  const [id] = useFilter('id');
  return (
    <Loaded query={useGames()}>
      {(games) =>
        id ? <One key={id} id={id} games={games} role={role} /> : <Overview games={games} role={role} />
      }
    </Loaded>
  );
}
