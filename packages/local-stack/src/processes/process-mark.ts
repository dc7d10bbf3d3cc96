import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/**
 * Names one living process, as `<pid>-<digest of its start time>`; undefined if there is none.
 * A pid alone would not do: the system hands it to a stranger later, and surely after a reboot.
 */
export function markOf(pid: number): string | undefined {
  const started = process.platform === 'linux' ? startFromProc(pid) : startFromCommand(pid);
  return started ? `${pid}-${createHash('sha256').update(started).digest('hex').slice(0, 12)}` : undefined;
}

export const pidOf = (mark: string): number => Number.parseInt(mark, 10);

export const isAlive = (mark: string): boolean => pidOf(mark) > 0 && markOf(pidOf(mark)) === mark;

/** Sends a signal to a process that may have ended already. */
export function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

function startFromProc(pid: number): string | undefined {
  let stat;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch {
    return undefined;
  }
  // The fields after the command's name, which may itself hold spaces: see proc(5).
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, threads, startTicks] = [fields[0], fields[17], fields[19]];
  // A zombie holds its files and ports until its last thread has gone.
  return state === 'Z' && Number(threads) <= 1 ? undefined : startTicks;
}

function startFromCommand(pid: number): string | undefined {
  const { status, stdout } =
    process.platform === 'win32'
      ? spawnSync('powershell', ['-NoProfile', '-Command', `(Get-Process -Id ${pid}).StartTime.Ticks`])
      : spawnSync('ps', ['-o', 'lstart=', '-p', String(pid)], {
          env: { ...process.env, LC_ALL: 'C', TZ: 'UTC' },
        });
  return status === 0 ? stdout.toString().trim() : undefined;
}
