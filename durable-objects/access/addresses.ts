/** Who a caller with no key is, as far as the platform says. `''` on a local server, where every caller is this computer. */
export function addressOf({ headers }: Request): string {
  const address = headers.get('CF-Connecting-IP')?.slice(0, 45) ?? '';
  if (/^(127\.|::1$|::ffff:127\.)/.test(address)) return '';
  // A home is given a whole IPv6 /64.
  return address.includes('.') ? address : prefixOf(address);
}

function prefixOf(address: string): string {
  const [head = [], tail] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = tail ? Array(Math.max(0, 8 - head.length - tail.length)).fill('0') : [];
  return [...head, ...zeros, ...(tail ?? [])].slice(0, 4).join(':');
}
