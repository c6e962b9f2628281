export const chances = {
  'chances.chooseFirst':
    '{name} must choose first: spend a second chance, or accept death.<chat> Use reroll {name} or accept {name}.</chat>',
  'chances.moment': 'A fatal roll waits for a second chance',
  'chances.token': 'Second chance',
  'chances.spendIt': 'Spend it?',
  'chances.reroll': 'Reroll',
  'chances.spendsOne': 'Spend a second chance',
  'chances.accept': 'Accept death',
  'chances.rollStands': 'The roll stands',
  'chances.grant': 'Grant a second chance',
  'chances.prompt': '{name} would die',
  'chances.spendOne': 'Spend a second chance, and roll again?',
  'chances.tokens': 'Second chances',
  'chances.wouldDie': 'Would die',
  'chances.wouldDieSaid':
    '{name} would die, but holds a second chance.<chat> Use reroll {name} or accept {name}.</chat>',
  'chances.full': '{name} already holds {max}, which is the most.',
  'chances.granted': '{name} gains a second chance.',
  'chances.nothingToReroll':
    '{name} has nothing to reroll. A roll at death’s door or on a table can be, until something else happens to them.',
  'chances.holdsNone': '{name} has no second chance to spend.',
  'chances.spent': '{name} spends a second chance.',
  'chances.dyingAgain': '{name} is dying again.',
  'chances.rollsAgain': 'Rolls again',
  'chances.label': '{name}’s reroll',
  'chances.nothingToAccept': 'No fatal roll waits for {name}.',
} as const;
