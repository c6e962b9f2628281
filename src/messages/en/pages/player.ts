export const player = {
  'player.followingDBeyond':
    'Following your D&D Beyond sheet. While this page is open, Beyond20 shows no results on the sheet itself.',
  'player.perilCouldNot': 'Peril could not read that save from D&D Beyond. Tell the GM your dice.',
  'player.saveNotTaken':
    'That save was not taken. Turn on digital dice on D&D Beyond and in Beyond20, and roll it again.',
  'player.dBeyondSheet': 'Your D&D Beyond sheet is heard, but the GM has not turned that on under Set-up, Rules.',
  'player.saveFromD': 'Your save from D&D Beyond was not taken. {reply}',
  'player.sheetFollowedFrom': 'That sheet is followed from its next change.',
  'player.dBeyondSheetOpen': 'D&D Beyond has a sheet open for {stranger}.',
  'player.thatIsMine': 'That is mine',
  'player.diceAir': 'The dice are in the air…',
  'player.whenRollChoice': 'When a roll or a choice is yours, it appears here.',
  'player.characterNoLonger': 'Your character is no longer in the party. Ask the GM for a new link.',
  'player.yourRoll': 'Your roll',
  'player.perilPlayer': 'Peril: player',
} as const;
