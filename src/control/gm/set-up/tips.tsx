import type { VNode } from 'preact';
import { streamPath } from '../../../ui/connection.ts';
import { t } from '../../parts/words.ts';
import { ToolLink } from './tool-link.tsx';

/** Streamer.bot's Fetch URL cannot post. Each service has its own names for who gave, how much, and their message. */
function recipeFor(key: string): string {
  return `using System;
using System.Net;
using System.Text;
using Newtonsoft.Json;

public class CPHInline {
  object First(params string[] names) {
    foreach (var name in names) if (args.ContainsKey(name)) return args[name];
    return null;
  }

  public bool Execute() {
    var gift = JsonConvert.SerializeObject(new {
      id = Guid.NewGuid(),
      from = First("tipUsername", "donationFrom", "from", "user"),
      amount = First("tipAmount", "donationAmount", "amount"),
      message = First("tipMessage", "donationMessage", "message"),
    });
    for (var tries = 1; ; tries++) {
      try {
        using (var web = new WebClient { Encoding = Encoding.UTF8 }) {
          web.Headers["Authorization"] = "Bearer ${key}";
          web.UploadString("${location.origin}${streamPath()}/gifts", gift);
        }
        return true;
      } catch (WebException) when (tries < 5) {
        CPH.Wait(3000);
      }
    }
  }
}`;
}

export function Tips(): VNode {
  return (
    <>
      <p>{t('setUp.offerBoonPaid')}</p>
      <p>{t('setUp.streamerBotAdd')}</p>
      <p>{t('setUp.addSubAction')}</p>
      <ToolLink
        name="Tips"
        labels={{ make: t('setUp.makeCodeTips'), copy: t('setUp.copyCodeTips') }}
        textOf={recipeFor}
      />
      <p class="caution">{t('setUp.notBeenTried')}</p>
    </>
  );
}
