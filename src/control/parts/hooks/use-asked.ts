import { useEffect, useState } from 'preact/hooks';
import type { Reply } from '../commands/api.ts';
import { language, t } from '../words.ts';

const RETRY_MS = 3000;
const PASSING = ['no_answer', 'offline', 'server_error', 'updating'];

/** Asks whenever `inputs` or the language change, and keeps asking while the server cannot be reached. */
export function useAsked<T>(ask: () => Promise<Reply<T>>, inputs: unknown[]): Reply<T> | undefined {
  const [reply, setReply] = useState<Reply<T>>();
  useEffect(() => {
    let wanted = true;
    const attempt = async (): Promise<void> => {
      const got = wanted && (await ask());
      if (!got || !wanted) return;
      const passing = !got.ok && PASSING.includes(got.code ?? '');
      const waiting = { ok: false, code: 'no_answer', reply: t('parts.perilCannotReached') } as const;
      setReply((was) => (passing ? (was?.ok ? was : waiting) : got));
      if (passing) setTimeout(attempt, RETRY_MS);
    };
    void attempt();
    return () => {
      wanted = false;
    };
  }, [...inputs, language()]);
  return reply;
}
