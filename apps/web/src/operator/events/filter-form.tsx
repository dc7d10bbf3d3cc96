import { DuelogError, isProblem } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { type ChangeEvent, useState } from 'react';
import type { Reader } from '../../api/intents.js';
import { words } from '../../language/words.text.js';
import { Button } from '../../ui/button.js';
import { Choice, Field, QueryForm, Submit, type Values } from '../../ui/form.js';
import { text } from './events.text.js';

const TYPED_FILTERS = ['type', 'player', 'match', 'requestId'] as const;
const FILTERS = ['log', ...TYPED_FILTERS] as const;
const MAX_FILTER_CHARS = 128;

type Filters = Record<string, string>;

/** Those that are not blank. Whether a log or a type exists is for Duelog to say. */
export const filtersIn = (value: Values): Filters =>
  Object.fromEntries(FILTERS.map((name) => [name, value(name).trim()] as const).filter(([, given]) => given));

interface FilterFormProps {
  admin: Reader;
  filters: Filters;
  apply: (filters: Filters) => void;
}

export function FilterForm({ admin, filters, apply }: FilterFormProps) {
  const status = useQuery({ queryKey: ['admin', 'status'], queryFn: () => admin.getStatus() });
  const logs = status.data?.logs.map(({ log }) => [log, log] as const) ?? [];
  // The fields follow the address without being made anew, which would drop the keyboard's focus.
  const [draft, setDraft] = useState({ from: filters, typed: filters });
  if (draft.from !== filters) setDraft({ from: filters, typed: filters });

  const fieldFor = (name: (typeof FILTERS)[number]) => ({
    name,
    label: text.filters[name],
    value: draft.typed[name] ?? '',
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      setDraft({ ...draft, typed: { ...draft.typed, [name]: target.value } }),
  });

  async function check(value: Values) {
    const wanted = filtersIn(value);
    // Tried first, so that a refusal shows beside its field and the list goes on meanwhile.
    await admin.listEvents({ ...wanted, limit: 1 }).catch((error: unknown) => {
      // The API's own words list every type there is.
      if (!isProblem(error) || !error.errors.some(({ path }) => path === 'type')) throw error;
      throw new DuelogError({ status: error.status, code: 'unknown_type', detail: text.unknownType });
    });
    apply(wanted);
  }

  function clear() {
    setDraft({ ...draft, typed: {} });
    apply({});
  }

  return (
    <div className="card event-filters" role="search">
      <QueryForm
        ask={check}
        wording={{ not_found: words.noSuchPlayer }}
        blame={{ not_found: 'player', unknown_type: 'type' }}
      >
        <div className="row">
          <Choice {...fieldFor('log')} options={[['', text.anyLog], ...logs]} />
          {TYPED_FILTERS.map((name) => (
            <Field
              key={name}
              {...fieldFor(name)}
              required={false}
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              maxLength={MAX_FILTER_CHARS}
            />
          ))}
        </div>
        <div className="row">
          <Submit>{text.filter}</Submit>
          <Button look="quiet" onClick={clear}>
            {text.clear}
          </Button>
        </div>
      </QueryForm>
    </div>
  );
}
