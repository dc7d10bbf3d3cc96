import { Download } from 'lucide-react';
import { describeProblem } from '../api/problems.text.js';
import { Button, type ButtonProps } from './button.js';
import { showToast } from './toasts.js';
import { usePending } from './use-pending.js';

interface DownloadButtonProps extends ButtonProps {
  fileName: string;
  read: () => Promise<Blob>;
}

const complain = (error: unknown) => showToast({ text: describeProblem(error), tone: 'bad' });

export function DownloadButton({ fileName, read, children, ...props }: DownloadButtonProps) {
  const [isPending, start] = usePending();
  async function download() {
    const href = URL.createObjectURL(await read());
    Object.assign(document.createElement('a'), { href, download: fileName }).click();
    URL.revokeObjectURL(href);
  }
  return (
    <Button
      {...props}
      disabled={isPending}
      onClick={({ detail }) => detail <= 1 && start(() => download().catch(complain))}
    >
      <Download /> {children}
    </Button>
  );
}
