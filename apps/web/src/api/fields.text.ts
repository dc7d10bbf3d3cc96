import { language, translated } from '../language/language.js';

const text = translated(
  {
    missing: 'Fill this in.',
    unchosen: 'Choose one.',
    invalid: 'This value is not valid.',
    minLength: (count: string) => `Use at least ${count} characters.`,
    maxLength: (count: string) => `Use at most ${count} characters.`,
    min: (bound: string) => `Give ${bound} or more.`,
    max: (bound: string) => `Give ${bound} or less.`,
    number: 'Give a number.',
    wholeNumber: 'Give a whole number.',
    password: (min: string | number, max: string | number) => `A password has ${min} to ${max} characters.`,
    nicknameLength: (min: string, max: string) => `A nickname has ${min} to ${max} characters.`,
    invisible: 'Leave out line breaks and invisible characters.',
    reserved: 'This nickname is reserved.',
    mixed: 'A nickname cannot mix Latin, Greek and Cyrillic letters.',
    zero: 'The amount cannot be zero.',
    fields: {
      nickname: 'Use letters and digits, with spaces and simple punctuation between them.',
      email: 'Give an e-mail address, such as ana@example.com.',
      amount: 'Give an amount such as 25.00 or -25.00.',
      id: 'Use up to 64 letters, digits, dots, hyphens or underscores.',
      from: 'Give a whole date and time.',
      since: 'Give a whole date and time.',
      to: 'Give a whole date and time, after the beginning.',
    },
  },
  {
    missing: 'Preencha este campo.',
    unchosen: 'Escolha uma opção.',
    invalid: 'Este valor não é válido.',
    minLength: (count) => `Use ao menos ${count} caracteres.`,
    maxLength: (count) => `Use no máximo ${count} caracteres.`,
    min: (bound) => `Informe ${bound} ou mais.`,
    max: (bound) => `Informe ${bound} ou menos.`,
    number: 'Informe um número.',
    wholeNumber: 'Informe um número inteiro.',
    password: (min, max) => `A senha deve ter de ${min} a ${max} caracteres.`,
    nicknameLength: (min, max) => `O apelido deve ter de ${min} a ${max} caracteres.`,
    invisible: 'Não use quebras de linha nem caracteres invisíveis.',
    reserved: 'Este apelido é reservado.',
    mixed: 'O apelido não pode misturar letras latinas, gregas e cirílicas.',
    zero: 'O valor não pode ser zero.',
    fields: {
      nickname: 'Use letras e algarismos, com espaços e pontuação simples entre eles.',
      email: 'Informe um e-mail, como ana@example.com.',
      amount: 'Informe um valor como 25,00 ou -25,00.',
      id: 'Use até 64 letras, algarismos, pontos, hifens ou sublinhados.',
      from: 'Informe a data e a hora completas.',
      since: 'Informe a data e a hora completas.',
      to: 'Informe a data e a hora completas, depois do início.',
    },
  },
);

export const describePasswordRule = text.password;

/** The API describes a field's fault in English, and often in its validator's words. */
const KNOWN_MESSAGES: [RegExp, string | ((...figures: string[]) => string)][] = [
  [/^Required$|received undefined$|^Too small: expected string to have >=1 /, text.missing],
  [/^Too small: expected string to have >=(\d+)/, text.minLength],
  [/^(?:Too big: expected string to have <=|Give at most )(\d+) char/, text.maxLength],
  [/^Too small: expected (?:number|int) to be >=(\S+)/, text.min],
  [/^Too big: expected (?:number|int) to be <=(\S+)/, text.max],
  [/^Invalid input: expected number/, text.number],
  [/^Invalid input: expected int/, text.wholeNumber],
  [/^Invalid option/, text.unchosen],
  [/^A password has (\d+) to (\d+)/, text.password],
  [/^A nickname has (\d+) to (\d+)/, text.nicknameLength],
  [/invisible characters/, text.invisible],
  [/nickname is reserved/, text.reserved],
  [/nickname cannot mix/, text.mixed],
  [/cannot be zero/, text.zero],
];
const VALIDATORS_WORDS = /^(Too small|Too big|Invalid|Unrecognized)\b/;

const adviceFor = (name: string) => new Map(Object.entries(text.fields)).get(name) ?? text.invalid;

export function describeField(name: string, message: string): string {
  for (const [pattern, told] of KNOWN_MESSAGES) {
    const found = pattern.exec(message);
    if (found) return typeof told === 'string' ? told : told(...found.slice(1));
  }
  return language === 'en' && !VALIDATORS_WORDS.test(message)
    ? message.replace(/\.?$/, '.')
    : adviceFor(name);
}

/** The browser's own messages are in the browser's language, which need not be the page's. */
export function describeValidity({ name, validity, type }: HTMLInputElement | HTMLSelectElement): string {
  if (!validity.valueMissing || validity.badInput) return adviceFor(name);
  return type === 'select-one' ? text.unchosen : text.missing;
}
