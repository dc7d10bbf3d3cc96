import { COLUMNS, type Reading, type ReadingOptions } from '@duelog/importer';
import { useState } from 'react';
import { Button } from '../../ui/button.js';
import { Choice, Field } from '../../ui/form.js';
import { text } from './upload.text.js';

const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'windows-1257',
  'macintosh',
  'shift_jis',
  'gb18030',
  'big5',
  'euc-kr',
];
const BOTTOM_UP = 'bottom-up';
/** The problems that one of the further options settles. */
const SETTLED_BY_OPTIONS = [
  'ambiguousDate',
  'ambiguousZero',
  'emptyDate',
  'noDate',
  'severalSheets',
  'notText',
];

interface MappingProps {
  reading: Reading;
  options: ReadingOptions;
  change: (options: ReadingOptions) => void;
}

/** Shows which column was taken for what, and lets each be chosen. */
export function Mapping({ reading, options, change }: MappingProps) {
  const { headers, columns, problems } = reading;
  const argsOf = (kind: string) =>
    problems.find((problem) => problem.kind === kind)?.args as string[] | undefined;
  // Once a sheet is chosen, the reader no longer lists them.
  const [sheets, setSheets] = useState<string[]>();
  if (!sheets && argsOf('severalSheets')) setSheets(argsOf('severalSheets'));
  const [isOpen, setOpen] = useState(false);
  if (!isOpen && SETTLED_BY_OPTIONS.some(argsOf)) setOpen(true);

  const set = (changes: ReadingOptions) => change({ ...options, ...changes });
  const headerChoices = headers.map(
    (header, index) =>
      [`#${index + 1}`, header === String(index + 1) ? text.column(header) : header] as const,
  );
  const option = (
    name: 'sheet' | 'dateOrder' | 'zero' | 'encoding',
    choices: (readonly [string, string])[],
  ) => (
    <Choice
      label={text[name]}
      options={[['', text.automatic], ...choices]}
      value={options[name] ?? ''}
      onChange={({ target }) => set({ [name]: target.value || undefined })}
    />
  );
  const sides = argsOf('ambiguousSides')?.slice(1);

  return (
    <>
      <div className="mapping">
        {headers.length > 0 &&
          COLUMNS.map((column) => (
            <Choice
              key={column}
              label={text.columns[column]}
              options={[['', text.none], ...headerChoices]}
              value={options.columns?.[column] ?? (columns[column] ? `#${columns[column]}` : '')}
              onChange={({ target }) => set({ columns: { ...options.columns, [column]: target.value } })}
            />
          ))}
      </div>
      {sides && (
        <div className="row">
          {sides.map((player1, index) => (
            <Button
              key={player1}
              onClick={() => set({ columns: { ...options.columns, player1, player2: sides[1 - index] } })}
            >
              {text.sidesAs(player1)}
            </Button>
          ))}
        </div>
      )}
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{text.more}</summary>
        <div className="mapping">
          {sheets &&
            option(
              'sheet',
              sheets.map((sheet) => [sheet, sheet]),
            )}
          {option('dateOrder', Object.entries(text.dateOrders))}
          <Field
            label={text.defaultDate}
            type="date"
            required={false}
            onChange={({ target }) => set({ defaultDate: target.value || undefined })}
          />
          <Choice
            label={text.orderBy}
            options={[['', text.automatic], [BOTTOM_UP, text.bottomUp], ...headerChoices]}
            onChange={({ target: { value } }) =>
              set({ bottomUp: value === BOTTOM_UP, orderBy: value.startsWith('#') ? value : undefined })
            }
          />
          {option('zero', Object.entries(text.zeros))}
          {option(
            'encoding',
            ENCODINGS.map((name) => [name, name]),
          )}
        </div>
        <label className="check">
          <input type="checkbox" onChange={({ target }) => set({ keep: target.checked || undefined })} />{' '}
          {text.keep}
        </label>
      </details>
    </>
  );
}
