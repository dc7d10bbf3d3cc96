import { type Game, randomKey } from '@duelog/client';
import {
  MAX_FILE_BYTES,
  type Plan,
  type PlanOptions,
  type Progress,
  type ReadingOptions,
  recordImport,
  tooLarge,
} from '@duelog/importer';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Commands } from '../../api/intents.js';
import { Button } from '../../ui/button.js';
import { Field, Form, Submit } from '../../ui/form.js';
import { Loaded } from '../../ui/loaded.js';
import { Card } from '../../ui/page.js';
import { REVEALED } from '../../ui/reveal.js';
import { WithReportedGame } from '../club/reported-game.js';
import type { Desk } from '../desk.js';
import { text as mendingText } from '../mending/mending.text.js';
import { MergeForm } from '../mending/merge-form.js';
import { Findings } from './findings.js';
import { sentenceOf } from './findings.text.js';
import { Mapping } from './mapping.js';
import { Preview } from './preview.js';
import { text } from './upload.text.js';
import { type ChosenFile, usePreview } from './use-preview.js';

type Stage = Parameters<Progress>;

function ProgressBar({ stage: [stage, done, total] }: { stage: Stage }) {
  return (
    <label>
      {text.stages[stage]} ({done}/{total})
      <progress value={done} max={total} />
    </label>
  );
}

function Finished({ desk, plan }: { desk: Desk; plan: Plan }) {
  const [open, setOpen] = useState(plan.lookalikes);
  const [merging, setMerging] = useState<Plan['lookalikes'][number]>();
  return (
    <>
      <Card title={text.finished}>
        <p className="notice good" role="status" {...REVEALED}>
          {text.done(plan.missing.length, plan.strangers.length, plan.changes.length)}
        </p>
        <Findings items={open}>
          {(pair) => (
            <>
              <p>{text.similar(pair.name, pair.similar)}</p>
              {desk.role === 'admin' ? (
                <Button onClick={() => setMerging(pair)}>{text.merge(pair.name, pair.similar)}</Button>
              ) : (
                <p>{text.mergeLater}</p>
              )}
            </>
          )}
        </Findings>
        <Link href={`/leaderboards/${plan.game}`}>{text.seeLadder}</Link>
      </Card>
      {merging && (
        <div key={merging.name} {...REVEALED}>
          <Card title={mendingText.mergeTitle}>
            <MergeForm
              desk={desk}
              from={merging.name}
              into={merging.similar}
              onDone={() => {
                setOpen(open.filter((pair) => pair !== merging));
                setMerging(undefined);
              }}
            />
          </Card>
        </div>
      )}
    </>
  );
}

function Import({
  desk,
  game,
  file,
  setBusy,
}: {
  desk: Desk;
  game: Game;
  file: ChosenFile;
  setBusy: (isBusy: boolean) => void;
}) {
  const [options, setOptions] = useState<ReadingOptions>({});
  const [createPlayers, setCreatePlayers] = useState(true);
  const [newRows, setNewRows] = useState<number[]>([]);
  const [comparing, setComparing] = useState<Stage>();
  const [recording, setRecording] = useState<Stage>();
  const [finished, setFinished] = useState<Plan>();
  const choices: PlanOptions = { createPlayers, newRows, editChanged: true };
  const { reading, plan } = usePreview(desk.admin, file, game, options, choices, (...stage) =>
    setComparing(stage),
  );

  async function record(api: Commands, confirmed: Plan) {
    setBusy(true);
    try {
      desk.follow(await recordImport(api, confirmed, (...stage) => setRecording(stage)));
      setFinished(confirmed);
    } finally {
      setRecording(undefined);
      setBusy(false);
    }
  }

  if (finished) return <Finished desk={desk} plan={finished} />;
  return (
    <Loaded query={reading}>
      {(read) => (
        <div className="columns">
          <Card title={text.understood}>
            <fieldset className="stack" disabled={recording !== undefined}>
              <Mapping reading={read} options={options} change={setOptions} />
              <label className="check">
                <input
                  type="checkbox"
                  checked={createPlayers}
                  onChange={({ target }) => setCreatePlayers(target.checked)}
                />{' '}
                {text.createPlayers}
              </label>
            </fieldset>
          </Card>
          <Card title={text.preview}>
            {plan.isFetching && comparing && <ProgressBar stage={comparing} />}
            <Loaded query={plan}>
              {(planned) => (
                <>
                  <Preview
                    plan={planned}
                    file={file.name}
                    isPgn={read.isPgn}
                    takeAsNew={(row) => recording || setNewRows([...newRows, row])}
                  />
                  {desk.role === 'admin' && planned.warnings.some(({ kind }) => kind === 'olderRows') && (
                    <Link href="/operator/corrections">{text.ratingOrder}</Link>
                  )}
                  {planned.problems.length > 0 ? null : planned.missing.length + planned.changes.length ===
                    0 ? (
                    <p className="empty">{text.nothingNew}</p>
                  ) : (
                    <Form command="upload" send={(api) => record(api, planned)}>
                      {recording && <ProgressBar stage={recording} />}
                      <Submit look="primary large">
                        {text.confirm(planned.missing.length, planned.changes.length)}
                      </Submit>
                    </Form>
                  )}
                </>
              )}
            </Loaded>
          </Card>
        </div>
      )}
    </Loaded>
  );
}

function Upload({ desk, game, choice }: { desk: Desk; game: Game; choice: ReactNode }) {
  const [file, setFile] = useState<ChosenFile>();
  const [fault, setFault] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  async function open(given?: File) {
    setFile(undefined);
    setFault(undefined);
    if (!given) return;
    if (given.size > MAX_FILE_BYTES)
      return setFault(`${given.name}: ${sentenceOf(tooLarge(given.name).problems[0]!)}`);
    const bytes = await given.arrayBuffer().catch(() => setFault(text.unreadable));
    if (bytes) setFile({ id: randomKey(), name: given.name, bytes: new Uint8Array(bytes) });
  }

  return (
    <div className="stack upload">
      <Card title={text.title}>
        <fieldset className="stack" disabled={isBusy}>
          {choice}
          <Field
            label={text.file}
            hint={text.fileHint}
            type="file"
            // A mended file has the old one's name, and choosing that again would be no change.
            onClick={({ currentTarget }) => (currentTarget.value = '')}
            onChange={({ target }) => void open(target.files?.[0])}
          />
        </fieldset>
        {fault && (
          <p className="notice bad" role="alert">
            {fault}
          </p>
        )}
      </Card>
      {file && <Import key={`${file.id} ${game.id}`} desk={desk} game={game} file={file} setBusy={setBusy} />}
    </div>
  );
}

export default function UploadSection(desk: Desk) {
  return (
    <WithReportedGame>
      {(game, choice) => <Upload desk={desk} game={game} choice={choice} />}
    </WithReportedGame>
  );
}
