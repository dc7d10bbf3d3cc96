import { Copy } from 'lucide-react';
import { useId } from 'react';
import { translated } from '../language/language.js';
import { Button } from './button.js';
import { showToast } from './toasts.js';

const text = translated(
  { copy: 'Copy', copied: 'Copied.', copyThis: 'Copy this:' },
  { copy: 'Copiar', copied: 'Copiado.', copyThis: 'Copie isto:' },
);

/** A page served over plain HTTP has no clipboard. */
export async function copyText(value: string, told = text.copied): Promise<void> {
  try {
    await navigator.clipboard.writeText(value);
    showToast({ text: told });
  } catch {
    prompt(text.copyThis, value);
  }
}

/** A link or a secret to pass on. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const id = useId();
  return (
    <div className="row bottom">
      <div className="field grow">
        <label htmlFor={id}>{label}</label>
        <input id={id} readOnly value={value} onFocus={({ target }) => target.select()} />
      </div>
      <Button look="primary" onClick={() => void copyText(value)}>
        <Copy /> {text.copy}
      </Button>
    </div>
  );
}
