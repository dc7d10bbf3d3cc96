import { InvalidArgumentError } from 'commander';

/** Reads an option's value. */
export const wholeNumberUpTo = (max: number) => (text: string) => {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > max) {
    throw new InvalidArgumentError(`Give a whole number from 1 to ${max}.`);
  }
  return Number(text);
};
