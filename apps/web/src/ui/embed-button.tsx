import { Code } from 'lucide-react';
import { useState } from 'react';
import { words } from '../language/words.text.js';
import { Button } from './button.js';
import { CopyField } from './copy.js';
import { text } from './embed-button.text.js';
import { Choice } from './form.js';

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
  for (const [name, value] of Object.entries({
    src: address.href,
    title,
    width: '100%',
    height: HEIGHT_PX,
    frameborder: 0,
  }))
    frame.setAttribute(name, String(value));
  return frame.outerHTML;
}

const showModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();

export function EmbedButton(props: EmbedProps) {
  const [isOpen, setOpen] = useState(false);
  const [theme, setTheme] = useState('');

  return (
    <>
      <Button look="small" onClick={() => setOpen(true)}>
        <Code /> {text.embed}
      </Button>
      {isOpen && (
        <dialog ref={showModal} className="card" aria-label={text.embed} onClose={() => setOpen(false)}>
          <form method="dialog" className="stack">
            <h2>{text.embed}</h2>
            <Choice
              label={text.theme}
              options={Object.entries(text.themes)}
              value={theme}
              onChange={({ target }) => setTheme(target.value)}
            />
            <p className="muted small">{text.how}</p>
            <CopyField label={text.snippet} value={snippetOf(props, theme)} />
            {['localhost', '127.0.0.1', '[::1]'].includes(location.hostname) && (
              <p className="notice small">{text.local}</p>
            )}
            <Button type="submit">{words.close}</Button>
          </form>
        </dialog>
      )}
    </>
  );
}
