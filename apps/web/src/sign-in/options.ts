import { useQuery } from '@tanstack/react-query';
import { duelog } from '../api/duelog.js';
import { UNCHANGING } from '../api/queries.js';

/** The ways in that the operator offers. */
export function useSignInOptions() {
  return useQuery({ queryKey: ['sign-in'], queryFn: () => duelog.getSignInOptions(), ...UNCHANGING });
}
