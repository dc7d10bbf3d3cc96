import type { CommandName } from '../api/commands.js';
import type { Commands } from '../api/intents.js';
import { describeFailure, type Wording } from '../api/problems.text.js';
import { useSendCommand } from '../api/send-command.js';
import { dismissFailures, showToast } from './toasts.js';
import { usePending } from './use-pending.js';

/** For a control that is no form. Spread `marks` on it. */
export function useCommand(command: CommandName, wording?: Wording) {
  const sendCommand = useSendCommand();
  const [isPending, start] = usePending();
  const send = (run: (api: Commands) => unknown, subject?: string) =>
    start(async () => {
      dismissFailures();
      await sendCommand(run, subject).catch((error: unknown) =>
        showToast({ text: describeFailure(error, wording), tone: 'bad' }),
      );
    });
  return { send, isPending, marks: { 'data-command': command } };
}
