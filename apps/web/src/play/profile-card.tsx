import type { Game, Profile } from '@duelog/client';
import type { Commands } from '../api/intents.js';
import { Facts } from '../ui/figures.js';
import { Choice, Field, Form, Submit, type Values } from '../ui/form.js';
import { labelOf, readTyped, show } from '../ui/game-values.js';
import { Card } from '../ui/page.js';
import { text } from './play.text.js';

/** The little of JSON Schema that a form needs. */
interface InputSchema {
  type?: string;
  enum?: unknown[];
  properties?: Record<string, InputSchema>;
  required?: string[];
}

const parse = (typed: string, { type }: InputSchema) => (type === 'string' ? typed : readTyped(typed));

function ActionForm({ game, action, schema }: { game: string; action: string; schema: InputSchema }) {
  const fields = Object.entries(schema.properties ?? {});
  function send(api: Commands, value: Values) {
    const given = fields.filter(([name]) => value(name) !== '');
    const input = Object.fromEntries(given.map(([name, field]) => [name, parse(value(name), field)]));
    return api.act({ game, action, input });
  }
  return (
    <Form command="act" send={send}>
      <div className="row bottom">
        {fields.map(([name, field]) => {
          const choices = field.type === 'boolean' ? [false, true] : field.enum;
          const shared = { name, label: labelOf(name), required: schema.required?.includes(name) ?? false };
          return choices ? (
            <Choice key={name} {...shared} options={choices.map((choice) => [show(choice), show(choice)])} />
          ) : (
            <Field key={name} {...shared} />
          );
        })}
        <Submit>{labelOf(action)}</Submit>
      </div>
    </Form>
  );
}

/** A plug-in game's profile, and a form for each of its actions. */
export function ProfileCard({ game, profile }: { game: Game; profile: Profile | undefined }) {
  return (
    <Card title={text.profile}>
      {profile ? (
        <Facts facts={Object.entries(profile).map(([name, value]) => [labelOf(name), show(value)])} />
      ) : (
        <p className="empty">{text.noProfile}</p>
      )}
      {Object.entries(game.actions).map(([action, schema]) => (
        <ActionForm key={action} game={game.id} action={action} schema={schema} />
      ))}
    </Card>
  );
}
