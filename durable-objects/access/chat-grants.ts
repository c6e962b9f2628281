// Who is a GM in chat, and which device said so. A leaked GM link can name others, who would outlast the link itself.
import type { Settings } from '../../src/protocol/settings.ts';
import type { ChatGrant } from '../../src/protocol/wire.ts';
import type { Document } from '../storage/document.ts';

interface Parts {
  /** The id of the key that made each grant. */
  grantors: Document<Record<string, string>>;
  settings: Document<Settings>;
  /** The broadcaster who has signed in with Twitch. */
  broadcaster(): string | undefined;
  disconnectTwitch(): Promise<void>;
}

function grantsIn({ gms, moderatorsAreGms, channel }: Settings): ChatGrant[] {
  return [
    ...gms.map((name) => ({ kind: 'gm', name }) as const),
    ...(moderatorsAreGms ? [{ kind: 'moderators', name: '' } as const] : []),
    ...(channel ? [{ kind: 'channel', name: channel } as const] : []),
  ];
}

/** A sign-in is noted as it begins, before its name is known. */
const idOf = ({ kind, name }: ChatGrant): string => (kind === 'twitch' ? kind : `${kind} ${name}`);

export class ChatGrants {
  constructor(private readonly parts: Parts) {}

  settingsChanged(was: Settings, by: string): void {
    const { grantors, settings } = this.parts;
    const before = grantsIn(was).map(idOf);
    const kept = [...grantsIn(settings.value).map(idOf), 'twitch'];
    const added = grantsIn(settings.value)
      .map(idOf)
      .filter((id) => !before.includes(id));
    const all = [...Object.entries(grantors.value), ...added.map((id) => [id, by] as const)];
    if (added.length > 0) grantors.set(Object.fromEntries(all.filter(([id]) => kept.includes(id))));
  }

  signInBegun(by: string): void {
    this.parts.grantors.update({ twitch: by });
  }

  /** Takes back every grant that another key made. One from an import or an earlier release is nobody's, and is only listed. */
  async keepOnlyThoseBy(keyId: string): Promise<(ChatGrant & { kept: boolean })[]> {
    const { grantors, settings, broadcaster, disconnectTwitch } = this.parts;
    const stays = (grant: ChatGrant): boolean => (grantors.value[idOf(grant)] ?? keyId) === keyId;
    const { gms, moderatorsAreGms, channel } = settings.value;
    const name = broadcaster();
    const grants = [...grantsIn(settings.value), ...(name ? [{ kind: 'twitch', name } as const] : [])];
    settings.update({
      gms: gms.filter((name) => stays({ kind: 'gm', name })),
      moderatorsAreGms: moderatorsAreGms && stays({ kind: 'moderators', name: '' }),
      channel: stays({ kind: 'channel', name: channel }) ? channel : '',
    });
    if (!stays({ kind: 'twitch', name: '' })) await disconnectTwitch();
    return grants.map((grant) => ({ ...grant, kept: stays(grant) }));
  }
}
