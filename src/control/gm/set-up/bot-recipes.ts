export interface Recipe {
  name: string;
  /** The text to paste, given the bot's address up to its `?` or `&`. The viewer's words come last, and encoded where the bot can. */
  text(url: string): string;
  where: string;
  cooldown: string;
  /** It runs on the streamer's own computer, and so can reach a Peril that does too. */
  local?: true;
}

export const RECIPES: Record<string, Recipe> = {
  nightbot: {
    name: 'Nightbot',
    text: (url) => `$(urlfetch ${url}q=$(querystring))`,
    where: 'In the dashboard, open Commands, then Custom, and add a command. Paste this as its message.',
    cooldown:
      'Lower its cooldown to 5 seconds, the least that Nightbot allows. Everyone shares it, so it is too slow for votes.',
  },
  streamelements: {
    name: 'StreamElements',
    text: (url) =>
      `$(customapi ${url}platform=$(channel.provider)&id=$(sender.twitchid)&user=$(queryescape $(sender.name))&level=$(sender.level)&mid=$(msgid)&q=$(queryescape \${1:|-}))`,
    where:
      'In the dashboard, open Chatbot, then Chat Commands, then Custom, and add a command. Paste this as its response.',
    cooldown: 'Set its global and user cooldowns to 0, and hide it from the public list of commands.',
  },
  fossabot: {
    name: 'Fossabot',
    text: (url) => `$(customapi ${url}q=$(querystring))`,
    where: 'In the dashboard, open Commands and create one. Paste this as its response.',
    cooldown: 'Lower its global and user cooldowns as far as they go.',
  },
  streamerbot: {
    name: 'Streamer.bot',
    text: (url) =>
      `${url}platform=%userType%&id=%userId%&user=%userName%&mod=%isModerator%&owner=%broadcastUserId%&mid=%msgId%&q=%rawInputUrlEncoded%`,
    where:
      'Add a command with Mode set to Basic and Location to Start, and an action that it triggers. Untick Ignore Internal Messages if you type commands in Streamer.bot’s own chat window. In the action add Core, Network, Fetch URL, with this URL and the variable name reply. Then, for each platform that you stream to, add its Send Message to Channel, with %reply%.',
    cooldown: 'Leave its cooldowns at 0.',
    local: true,
  },
  mixitup: {
    name: 'Mix It Up',
    text: (url) =>
      `${url}platform=$streamingplatform&id=$usertwitchid&yt=$useryoutubeid&user=$username&mod=$userismod&q=$allargs`,
    where:
      'Add a chat command with a Web Request action, set to Plain Text, with this URL. Then add a Chat action with $webrequestresult.',
    cooldown: 'Leave its cooldown at 0.',
    local: true,
  },
  cloudbot: {
    name: 'Cloudbot',
    text: (url) => `{readapi.${url}user={user.name}&q={1:}}`,
    where:
      'In the dashboard, open Cloudbot, then Commands, then Custom, and add a command. Paste this as its response. Cloudbot does not say who is a GM or a player, so it serves viewers only.',
    cooldown: 'Lower its global and user cooldowns as far as they go.',
  },
};
