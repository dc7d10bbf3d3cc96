import { Code } from 'lucide-react';
import { useRef, useState } from 'react';
import { words } from '../language/words.text.js';
import { Button } from './button.js';
import { text } from './embed-button.text.js';
import { Choice, Field } from './form.js';

const HEIGHT_PX = 600;

interface EmbedProps {
  /** Under /embed, with any query. */
  path: string;
  title: string;
}

function snippetOf({ path, title }: EmbedProps, theme: string): string {
  const address = new URL(path, location.origin);
  if (theme) address.searchParams.set('theme', theme);
  // The browser does the escaping.
  const frame = document.createElement('iframe');
  for (const [name, value] of Object.entries({ src: address.href, title, width: '100%', height: HEIGHT_PX, frameborder: 0 }))
    frame.setAttribute(name, String(value));
  return frame.outerHTML;
}

const showModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();

export function EmbedButton(props: EmbedProps) {
  const [isOpen, setOpen] = useState(false);
  const [theme, setTheme] = useState('');
  const [copied, setCopied] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const snippet = isOpen ? snippetOf(props, theme) : '';

  function copy() {
    field.current?.select();
    // A club's Duelog is often on plain HTTP, where there is no navigator.clipboard.
    if (document.execCommand('copy')) setCopied(snippet);
  }

  return (
    <>
      <Button look="small" onClick={() => setOpen(true)}>
        <Code /> {text.embed}
      </Button>
      {isOpen && (
        <dialog ref={showModal} className="card" aria-label={text.embed} onClose={() => setOpen(false)}>
          <form method="dialog" className="stack">
            <h2>{text.embed}</h2>
            <Choice label={text.theme} options={Object.entries(text.themes)} value={theme} onChange={({ target }) => setTheme(target.value)} />
            <Field ref={field} label={text.snippet} hint={text.how} value={snippet} readOnly />
            {['localhost', '127.0.0.1', '[::1]'].includes(location.hostname) && <p className="notice small">{text.local}</p>}
            <div className="row">
              <Button type="submit">{words.close}</Button>
              <Button look="primary" onClick={copy}>
                {text.copy}
              </Button>
              <span role="status">{copied === snippet && text.copied}</span>
            </div>
          </form>
        </dialog>
      )}
    </>
  );
}
