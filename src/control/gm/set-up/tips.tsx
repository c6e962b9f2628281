import type { VNode } from 'preact';
import { streamPath } from '../../../ui/connection.ts';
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
      <p>
        Offer a boon that is paid with Tips. Streamer.bot can then pass on tips from Ko-fi, StreamElements, Streamlabs
        and YouTube.
      </p>
      <p>1. In Streamer.bot, add an action, with a trigger for each kind of tip.</p>
      <p>2. Add the sub-action Core, C#, Execute C# Code. Paste this in, press Find Refs, then Save and Compile.</p>
      <ToolLink name="Tips" what="the code for tips" textOf={recipeFor} />
      <p class="caution">
        It has not been tried with Streamer.bot itself. Amounts are not converted between currencies.
      </p>
    </>
  );
}
