import type { Preview } from '@duelog/client';
import { type ReactNode, useState } from 'react';
import type { Commands } from '../../api/intents.js';
import { Form, type FormProps, Submit, type Values } from '../../ui/form.js';
import { REVEALED } from '../../ui/reveal.js';
import { showToast } from '../../ui/toasts.js';
import type { Desk } from '../desk.js';
import { text as operatorText } from '../operator.text.js';
import { text } from './mending.text.js';
import { RatingMoves } from './rating-moves.js';

/** What a dry run has found, and how to do just that. */
export interface Rehearsal {
  summary: ReactNode;
  preview?: Preview | null;
  matchIds?: string[];
  /** Absent if there is nothing to do. `told` replaces the usual word of success. */
  perform?: (api: Commands) => Promise<{ rebuildId: string | null; told?: string }>;
}

export interface Mending {
  desk: Desk;
  onDone?: () => void;
}

interface RehearsedProps extends Mending, Pick<FormProps, 'wording' | 'blame'> {
  label?: string;
  rehearse: (api: Commands, value: Values) => Promise<Rehearsal>;
  /** The control that confirms. */
  confirm: (run: (api: Commands) => Promise<void>) => ReactNode;
  children?: ReactNode;
}

/** A change to the past is made in two steps: a dry run shows whose rating would move, and then it is confirmed. */
export function Rehearsed({
  desk,
  onDone,
  label = text.dryRun,
  rehearse,
  confirm,
  children,
  ...form
}: RehearsedProps) {
  const [rehearsal, setRehearsal] = useState<Rehearsal>();
  const forget = () => setRehearsal(undefined);

  async function send(api: Commands, value: Values) {
    forget();
    setRehearsal(await rehearse(api, value));
  }

  async function run(api: Commands) {
    const { rebuildId, told = operatorText.done } = await rehearsal!.perform!(api);
    showToast({ text: told });
    if (desk.role === 'admin') desk.follow(rebuildId);
    forget();
    onDone?.();
  }

  return (
    <>
      <div onChange={forget}>
        <Form {...form} command="dryRun" send={send}>
          {children}
          <Submit>{label}</Submit>
        </Form>
      </div>
      {rehearsal && (
        <div className="notice stack" {...REVEALED}>
          <p role="alert">{rehearsal.summary}</p>
          {rehearsal.perform && (
            <>
              <RatingMoves preview={rehearsal.preview} />
              <MatchLinks ids={rehearsal.matchIds ?? []} />
              {confirm(run)}
            </>
          )}
        </div>
      )}
    </>
  );
}

function MatchLinks({ ids }: { ids: string[] }) {
  if (ids.length === 0) return null;
  return (
    <details>
      <summary>{text.whichMatches}</summary>
      <ul>
        {ids.map((id) => (
          <li key={id}>
            {/* In another tab, so that the dry run stays. */}
            <a href={`/matches/${id}`} target="_blank">
              <code>{id}</code>
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
