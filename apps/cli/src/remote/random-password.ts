import { randomInt } from 'node:crypto';
import { type Duelog, isProblem } from '@duelog/client';

/** Without the characters that are mistaken for one another when read out. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';
/** The bounds are the server's settings, so each length is offered until one is taken. */
const LENGTHS = [16, 12, 10, 20, 24, 32, 64, 8];

/** Gives the player a password that nobody could guess, and returns it. */
export async function setRandomPassword(duelog: Duelog, player: string): Promise<string> {
  let refusal: unknown;
  for (const length of LENGTHS) {
    const newPassword = Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
    try {
      await duelog.resetPassword({ player, newPassword });
      return newPassword;
    } catch (error) {
      if (!isProblem(error, 'invalid_request')) throw error;
      refusal = error;
    }
  }
  throw refusal;
}
