// Tables as German, Spanish, French and Brazilian groups have them.
import { expect, test } from 'vitest';
import { examineTable } from '../../src/rules/core/dice/injury-table.ts';
import { readTable } from '../../src/tables/read.ts';
import { rendered } from '../support/render.ts';

function told(text, language) {
  const { ok, reply, table } = rendered(readTable(text, [], language));
  expect(ok, reply).toBe(true);
  return [
    table.dice,
    ...table.rows.map((row) =>
      [`${row.from}-${row.to}`, row.name, row.outcome, row.restDice ?? row.restDays].join(' '),
    ),
  ];
}

const TABLES = [
  [
    'de',
    'W8;Verletzung;Auswirkung;Heilung\n1;Schädelbruch;Du bist tot;\n2 bis 3;Schlagader;Du stirbst in 1W6 Runden;\n4-7;Verstauchter Fuß;Halbe Bewegung;4 Tage\n8 oder mehr;Kratzer;Keine;1 Tag',
    ['d8', '1-1 Schädelbruch dead ', '2-3 Schlagader dying ', '4-7 Verstauchter Fuß injury 4', '8-8 Kratzer injury 1'],
  ],
  [
    'es',
    'Secuelas (1d6)\n1 Corazón atravesado: mueres al instante.\n2 a 5 Muñeca rota: no puedes escribir durante 3 semanas.\n6 Sin efecto.',
    ['1d6', '1-1 Corazón atravesado dead ', '2-5 Muñeca rota injury 21', '6-6 Sin efecto nothing '],
  ],
  [
    'fr',
    'd6\tBlessure\tEffet\tGuérison\n1\tGorge tranchée\tVous mourez sur le coup\t\n2 à 4\tGenou brisé\tVitesse réduite\t1 mois\n5\tOreille perdue\tDur d’oreille\tJamais\n6\tIndemne\t\t',
    [
      'd6',
      '1-1 Gorge tranchée dead ',
      '2-4 Genou brisé injury 30',
      '5-5 Oreille perdue injury ',
      '6-6 Indemne nothing ',
    ],
  ],
  [
    'pt-BR',
    '| 1d4 | Ferimento | Efeito | Cura (semanas) |\n|-|-|-|-|\n| 1 | Pescoço | Você morre na hora | |\n| 2 | Hemorragia | Você está morrendo | |\n| 3 ou mais | Costela | Não corre | 2 |',
    ['1d4', '1-1 Pescoço dead ', '2-2 Hemorragia dying ', '3-4 Costela injury 14'],
  ],
];

test.each(TABLES)(
  'a table in %s is read for its dice, ranges, deaths and rests, whatever the campaign speaks',
  (language, text, rows) => {
    expect([told(text, language), told(text, 'en')]).toEqual([rows, rows]);
  },
);

test('in a German campaign, “die” is no death', () => {
  const { table, notes } = rendered(
    readTable('W4;Name;Effekt\n1-4;Stich;Die in der Wunde steckende Spitze schmerzt', [], 'de'),
  );
  expect([table.rows[0].outcome, notes]).toEqual(['injury', []]);
});

test('the editor takes a length of rest in any language', () => {
  const rows = ['2 Wochen', '1W4 Tage', '3 días'].map((restDice, i) => ({ from: i + 1, name: 'A', restDice }));
  const { table, faults } = examineTable({ dice: 'd3', rows });
  expect([faults, table.rows.map((row) => row.restDice ?? row.restDays)]).toEqual([[], [14, '1w4 tage', 3]]);
});

const HEADINGS = {
  en: 'd2;Injury;Effect',
  de: 'W2;Verletzung;Auswirkung',
  es: 'd2;Herida;Efecto',
  fr: 'd2;Blessure;Effet',
  'pt-BR': 'd2;Ferimento;Efeito',
};

test.each([
  ['de', 'Eine Wunde, die sofort blutet', 'injury'],
  ['de', 'Du verblutest nicht', 'injury'],
  ['de', 'Du stirbst sofort, falls niemand hilft', 'injury'],
  ['en', 'You die instantly', 'dead'],
  ['en', 'Dead in a few rounds', 'dying'],
  ['es', 'No mueres en el acto', 'injury'],
  ['es', 'No te desangras', 'injury'],
  ['es', 'Peso muerto en la pierna', 'injury'],
  ['es', 'El cuello se rompe: mueres en el acto', 'dead'],
  ['fr', 'Vous n’êtes pas mort sur le coup', 'injury'],
  ['fr', 'S’il échoue, il meurt sur le coup', 'injury'],
  ['fr', 'Angle mort dans la vision', 'injury'],
  ['fr', 'Il se brise le cou et meurt sur le coup', 'dead'],
  ['pt-BR', 'Você não morre na hora', 'injury'],
  ['pt-BR', 'Caso falhe, morre na hora', 'injury'],
  ['pt-BR', 'O personagem morre imediatamente', 'dead'],
])('in a table in %s, “%s” is %s, whatever the campaign speaks', (language, effect, outcome) => {
  for (const campaign of Object.keys(HEADINGS))
    expect(readTable(`${HEADINGS[language]}\n1-2;X;${effect}`, [], campaign).table.rows[0].outcome, campaign).toBe(
      outcome,
    );
});

test('another language’s word for death kills nobody in an English table, and is pointed out', () => {
  const { table, notes } = rendered(readTable('d2;Injury;Effect\n1-2;Mort;A lost tooth'));
  expect([table.rows[0].outcome, notes]).toEqual(['injury', [expect.stringContaining('death')]]);
});
