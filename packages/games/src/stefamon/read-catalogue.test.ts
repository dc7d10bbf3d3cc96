import { expect, test } from '@jest/globals';
import { scratchFiles } from '../testing/scratch-files.js';
import { readCatalogue } from './read-catalogue.js';

const write = scratchFiles();
const HEADER = 'Id;Nome;Vida;Ataque;Defesa;Inteligência;Poder;Velocidade\r\n';
const creature = {
  id: '1',
  name: 'Trovão',
  life: 40,
  attack: 83,
  defense: 87,
  intelligence: 30,
  power: 37,
  speed: 0,
};
const inPortuguese = {
  Id: 1,
  Nome: 'Trovão',
  Vida: 40,
  Ataque: '83',
  Defesa: 87,
  inteligencia: 30,
  Poder: 37,
  Velocidade: 0,
};

test.each([
  ['excel.csv', Buffer.from(`Catálogo\r\n\r\n${HEADER}1;Trovão;40;83;87;30;37;0\r\n`, 'latin1')],
  ['formatted.csv', `${HEADER}1;Trovão;40,00;83.0;8,7E+01;030;37;0`],
  ['portuguese.json', JSON.stringify([inPortuguese])],
  ['from-the-api.json', JSON.stringify({ items: [{ ...creature, price: '1.00' }], nextCursor: null })],
])('%s gives the same creature', async (name, content) => {
  expect(await readCatalogue(write(name, content))).toEqual([creature]);
});

test('every bad cell is named by its row and column', async () => {
  const rows = ['1;A;9;9;9;9;9;9', '2;;0;9;9;9;9;9', '3;C;1.250;9;9;9,5;9;1000001', '1;D;9;9;9;9;9;9'];
  const error = await readCatalogue(write('bad.csv', HEADER + rows.join('\r\n'))).catch((thrown) => thrown);
  expect(error.problems.map(({ row, column }) => `${row} ${column}`)).toEqual([
    '3 Nome',
    '3 Vida',
    '4 Vida',
    '4 Inteligência',
    '4 Velocidade',
    '5 Id',
  ]);
  expect(error.message).toContain('bad.csv, row 4, column "Vida": expected a whole number from 1 to 1000000');
});

test.each([
  ['empty.csv', HEADER, 'it holds no StefaMon'],
  ['shape.json', '{"1": "Trovão"}', 'expected a list of objects'],
  ['gap.json', JSON.stringify([creature, { ...creature, id: 2, power: null }]), 'item 2, "power": expected'],
])('%s is refused with its cause', async (name, content, cause) => {
  await expect(readCatalogue(write(name, content))).rejects.toThrow(cause);
});
