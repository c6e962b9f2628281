export const computer = {
  'computer.noCampaigns':
    'There are no campaigns there. Give the folder in which you typed npm start, or the peril-data folder inside it.',
  'computer.running': 'A Peril is still running on that folder. Stop it, and try again.',
  'computer.sameFolder': 'That is this Peril’s own folder.',
  'computer.notLocal': 'This Peril is not on your own computer.',
  'computer.stopped': 'Peril has stopped. Nothing is lost: start it again when you need it.',
  'computer.brought':
    '{count, plural, =0 {No campaign was} one {# campaign was} other {# campaigns were}} brought over.',
  'computer.known': '{known, plural, one {# was here already, and is} other {# were here already, and are}} unchanged.',
  'computer.unreadable': '{count, plural, one {# file} other {# files}} held no campaign that can be read.',
  'computer.otherPort':
    'Their links use port {port}. To keep them, put that number in port.txt in the data folder, and start Peril again.',
  'computer.notCopied':
    'Not everything could be copied. Check that the disk has room, and try again: nothing has been lost.',
} as const;
