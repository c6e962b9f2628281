import { t } from '../../parts/words.ts';

export interface Recipe {
  name: string;
  /** The text to paste, given the bot's address up to its `?` or `&`. The viewer's words come last, and encoded where the bot can. */
  text(url: string): string;
  where: string;
  cooldown: string;
  /** It runs on the streamer's own computer, and so can reach a Peril that does too. */
  local?: true;
}

export const botRecipes = (): Record<string, Recipe> => ({
  nightbot: {
    name: 'Nightbot',
    text: (url) => `$(urlfetch ${url}q=$(querystring))`,
    where: t('setUp.dashboardOpenCommands'),
    cooldown: t('setUp.lowerCooldownSeconds'),
  },
  streamelements: {
    name: 'StreamElements',
    text: (url) =>
      `$(customapi ${url}platform=$(channel.provider)&id=$(sender.twitchid)&user=$(queryescape $(sender.name))&level=$(sender.level)&mid=$(msgid)&q=$(queryescape \${1:|-}))`,
    where: t('setUp.dashboardOpenChatbot'),
    cooldown: t('setUp.setGlobalUser'),
  },
  fossabot: {
    name: 'Fossabot',
    text: (url) => `$(customapi ${url}q=$(querystring))`,
    where: t('setUp.dashboardOpenCommandsCreate'),
    cooldown: t('setUp.lowerGlobalUser'),
  },
  streamerbot: {
    name: 'Streamer.bot',
    text: (url) =>
      `${url}platform=%userType%&id=%userId%&user=%userName%&mod=%isModerator%&owner=%broadcastUserId%&mid=%msgId%&q=%rawInputUrlEncoded%`,
    where: t('setUp.addCommandMode'),
    cooldown: t('setUp.leaveCooldowns'),
    local: true,
  },
  mixitup: {
    name: 'Mix It Up',
    text: (url) =>
      `${url}platform=$streamingplatform&id=$usertwitchid&yt=$useryoutubeid&user=$username&mod=$userismod&q=$allargs`,
    where: t('setUp.addChatCommand'),
    cooldown: t('setUp.leaveCooldown'),
    local: true,
  },
  cloudbot: {
    name: 'Cloudbot',
    text: (url) => `{readapi.${url}user={user.name}&q={1:}}`,
    where: t('setUp.dashboardOpenCloudbot'),
    cooldown: t('setUp.lowerGlobalUser'),
  },
});
