// Handing a key on without showing it.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import { Button } from './button.tsx';
import { useCommands } from './commands/commands.ts';
import { t } from './words.ts';

/** A phone on plain http has no clipboard API, but it does have the old command. */
export async function copyText(text: string): Promise<boolean> {
  const put = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    document.addEventListener('copy', put);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', put);
    return copied;
  }
}

export function CopyButton({ label, about, text }: { label: string; about?: string; text: string }): VNode {
  const { say } = useCommands();
  const copy = async (): Promise<void> => {
    const ok = await copyText(text);
    say({ ok, reply: ok ? t('parts.copied') : t('parts.browserWouldNot') });
  };
  return <Button label={label} about={about} tone="gold" press={copy} />;
}

export function QrCode({ text }: { text: string }): VNode {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('parts.qrCodeLink')}>
      <path d={squares.join('')} />
    </svg>
  );
}

export function Secret({ label, text, qr }: { label: string; text: string; qr?: boolean }): VNode {
  const [shown, show] = useState(false);
  return (
    <>
      <div class="buttons">
        <CopyButton label={label} text={text} />
        <Button
          label={shown ? t('parts.hide') : qr ? t('parts.showQrCode') : t('parts.show')}
          hint={shown ? undefined : t('parts.notOnStream')}
          press={() => show(!shown)}
        />
      </div>
      {shown && qr && <QrCode text={text} />}
      {shown && <code>{text}</code>}
    </>
  );
}
