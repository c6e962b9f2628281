import type { VNode } from 'preact';
import { ON_THIS_COMPUTER, useGm } from '../context.ts';

/** Says so when a link cannot work from where it is going. `outside` is for those beyond the local network. */
export function Reach({ who, outside }: { who: string; outside?: boolean }): VNode | null {
  const { lanAddress } = useGm().view;
  if (!ON_THIS_COMPUTER && !lanAddress) return null;
  if (outside)
    return (
      <p class="caution">
        {who} cannot reach Peril while it runs on your own computer. Put it on Cloudflare, a free web host, for that.
      </p>
    );
  if (lanAddress) return <p class="caution">{who} must be on the same network as the computer that runs Peril.</p>;
  return (
    <p class="caution">
      {who} cannot reach Peril yet. For your own Wi-Fi, let phones in on{' '}
      <a href="/" target="_blank" rel="noopener">
        the setup page
      </a>
      . For anywhere else, put it on Cloudflare, a free web host.
    </p>
  );
}
