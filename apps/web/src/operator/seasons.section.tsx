import { Link } from 'wouter';
import type { Commands } from '../api/intents.js';
import { useSeasons } from '../api/queries.js';
import { formatMoment } from '../language/formats.js';
import { Confirmation } from '../ui/confirmation.js';
import { Field, Form, Submit, type Values } from '../ui/form.js';
import { Paged } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { type Desk, instantOf } from './desk.js';
import { text as mendingText } from './mending/mending.text.js';
import { text } from './operator.text.js';

export function SeasonsSection({ follow }: Desk) {
  async function define(api: Commands, value: Values) {
    const season = { id: value('id').trim(), from: instantOf(value('from')), to: instantOf(value('to')) };
    follow((await api.defineSeason(season)).rebuildId);
  }
  return (
    <div className="columns">
      <Card title={text.sections.seasons}>
        <Paged query={useSeasons()} empty={text.noSeasons}>
          {(seasons) => (
            <ul className="rows">
              {seasons.map(({ id, from, to }) => (
                <li key={id}>
                  <div className="grow">
                    <Link href={`/leaderboards?season=${id}`}>{id}</Link>
                    <p className="muted small">
                      {formatMoment(from)} – {formatMoment(to)}
                    </p>
                  </div>
                  <Confirmation
                    command="removeSeason"
                    look="small"
                    label={mendingText.removeSeason}
                    warning={mendingText.removeWarning(id)}
                    send={async (api) => follow((await api.removeSeason({ id })).rebuildId)}
                  />
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </Card>
      <Card title={text.defineSeason}>
        <Form command="defineSeason" send={define} resets>
          <Field label={text.name} name="id" hint={text.seasonHint} />
          <Field label={text.from} name="from" type="datetime-local" />
          <Field label={text.to} name="to" type="datetime-local" />
          <Submit look="primary">{text.defineSeason}</Submit>
        </Form>
      </Card>
    </div>
  );
}
