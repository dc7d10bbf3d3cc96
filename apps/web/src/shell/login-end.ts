import type { DuelogError } from '@duelog/client';
import { showToast } from '../ui/toasts.js';
import { text } from './shell.text.js';

/** Only the tab that was refused learns why. The others see the login vanish. */
export function announceLoginEnd(refusal: DuelogError | undefined): void {
  const reason = refusal?.code === 'banned' ? 'banned' : refusal?.logoutReason;
  const cause = new Map(Object.entries(text.loginEnds)).get(reason ?? '') ?? '';
  showToast({ text: `${text.loginEnded} ${cause}`.trim(), tone: 'bad', stays: true });
}
