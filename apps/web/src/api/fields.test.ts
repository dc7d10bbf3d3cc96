import { nicknameSchema, reasonSchema } from '@duelog/contracts';
import { expect, jest, test } from '@jest/globals';
import { z } from 'zod';

jest.unstable_mockModule('../language/language.js', () => ({
  language: 'pt-BR',
  translated: (_english, portuguese) => portuguese,
}));
const { describeField } = await import('./fields.text.js');

// The messages come from the real schemas, so that a change in their wording fails here.
test.each([
  [reasonSchema, '  ', 'Preencha este campo.'],
  [reasonSchema, 'x'.repeat(501), 'Use no máximo 500 caracteres.'],
  [z.string().min(3), 'ab', 'Use ao menos 3 caracteres.'],
  [z.int().min(2), 1, 'Informe 2 ou mais.'],
  [z.number().max(2), 3, 'Informe 2 ou menos.'],
  [z.int(), 1.5, 'Informe um número inteiro.'],
  [z.number(), 'one', 'Informe um número.'],
  [z.enum(['a', 'b']), 'c', 'Escolha uma opção.'],
  [z.array(z.string()), 'c', 'Este valor não é válido.'],
  [nicknameSchema, 'a', 'O apelido deve ter de 2 a'],
  [nicknameSchema, 'Bot', 'Este apelido é reservado.'],
  [nicknameSchema, 'Adа', 'não pode misturar'],
])("a field's fault is told in the page's language (%#)", (schema, value, told) => {
  expect(describeField('field', schema.safeParse(value).error.issues[0].message)).toContain(told);
});
