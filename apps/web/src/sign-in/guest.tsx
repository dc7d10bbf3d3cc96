import { isProblem, randomKey } from '@duelog/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Commands } from '../api/intents.js';
import { useMe } from '../api/queries.js';
import { lastingStorage } from '../browser/storage.js';
import { CommandButton } from '../ui/button.js';
import { useSignInOptions } from './options.js';
import { text } from './sign-in.text.js';

const STORAGE_KEY = 'duelog.device';

/** Where nothing can be stored, it lasts as long as the page. */
let unstored: string | undefined;

function deviceSecret(): string {
  const secret = lastingStorage?.getItem(STORAGE_KEY) ?? (unstored ??= randomKey());
  lastingStorage?.setItem(STORAGE_KEY, secret);
  return secret;
}

/** Once an account has another way in, the next person at this browser must be somebody else. */
export function forgetDevice(): void {
  unstored = undefined;
  lastingStorage?.removeItem(STORAGE_KEY);
}

export async function logInAsGuest(api: Commands): Promise<void> {
  try {
    await api.logInAsGuest({ deviceSecret: deviceSecret() });
  } catch (error) {
    if (!isProblem(error, 'invalid_credentials')) throw error;
    forgetDevice();
    await api.logInAsGuest({ deviceSecret: deviceSecret() });
  }
}

/** A guest who has been here before gets back in even when no new ones are taken. */
export function useTakesGuests(): boolean {
  const options = useSignInOptions().data;
  if (lastingStorage?.getItem(STORAGE_KEY)) return true;
  return options !== undefined && options.guests !== 'off' && options.registration === 'open';
}

interface GuestButtonProps {
  look?: string;
  onward?: (api: Commands) => Promise<unknown>;
  children?: ReactNode;
}

export function GuestButton({ look, onward, children = text.playAsGuest }: GuestButtonProps) {
  if (!useTakesGuests()) return null;
  return (
    <CommandButton
      command="playAsGuest"
      look={look}
      run={(api) => logInAsGuest(api).then(() => onward?.(api))}
    >
      {children}
    </CommandButton>
  );
}

export function KeepAccountOffer() {
  if (!useMe().data?.guest) return null;
  return (
    <p className="notice row spread">
      {text.keepLead}
      <Link className="button small" href="/settings">
        {text.keep}
      </Link>
    </p>
  );
}
