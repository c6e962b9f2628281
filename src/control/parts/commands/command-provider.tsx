import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Answer } from '../../../protocol/wire.ts';
import type { Link } from '../../../ui/connection.ts';
import { TableDice } from '../forms/table-dice.tsx';
import { Sheet } from '../sheet.tsx';
import { t } from '../words.ts';
import { askStream, newId } from './api.ts';
import { CommandContext, type Commands, type SeenCommand, type Showing } from './commands.ts';
import { badLinkNote } from './keys.ts';
import { Said } from './said.tsx';

const offlineAnswer = (): Answer & { ok: false } => ({
  ok: false,
  code: 'offline',
  reply: t('parts.youOfflineSo'),
});

interface Props {
  secret: string;
  /** The link that opened the page did not work, and `secret` is the device's own. */
  badLink: boolean;
  link: Link;
  showing: Showing;
  tableDice?: boolean;
  children: ComponentChildren;
}

export function CommandProvider({ secret, badLink, link, showing, tableDice, children }: Props): VNode {
  const [said, say] = useState<Answer | undefined>(badLink ? { ok: false, reply: badLinkNote() } : undefined);
  const [sheet, setSheet] = useState<{ title: string; content: VNode; id: string }>();
  // An answer comes long after the render that asked, and must see the page as it is now.
  const current = useRef({ link, tableDice, sheet });
  current.current = { link, tableDice, sheet };
  const sendingFrom = useRef<string>(undefined);

  const open = (title: string, content: VNode): void => {
    say(undefined);
    setSheet({ title, content, id: newId() });
  };
  const ask: Commands['ask'] = async (call) =>
    current.current.link.state === 'live' ? askStream(secret, call) : offlineAnswer();

  const send = async (command: SeenCommand): Promise<Answer> => {
    const from = current.current.sheet?.id;
    const json = { ...command, rolled: command.rolled ?? (current.current.tableDice ? [] : undefined), id: newId() };
    say(undefined);
    sendingFrom.current = from;
    let answer: Answer = await ask((api) => api.commands.$post({ json }));
    // The id makes a second try safe: if the first did arrive, this only fetches its answer.
    if (answer.code === 'no_answer') answer = await askStream(secret, (api) => api.commands.$post({ json }));
    sendingFrom.current = undefined;
    const { needs } = answer;
    if (needs && !command.rolled)
      return new Promise((done) =>
        open(t('parts.tableDice'), <TableDice command={command} first={needs} done={done} />),
      );
    // What was obeyed comes back in the view, which knows when it may be told.
    if (answer.ok) setSheet((sheet) => (sheet?.id === from ? undefined : sheet));
    else if (!needs) say(answer);
    return answer;
  };

  const commands: Commands = {
    ...showing,
    sheetOpen: sheet !== undefined,
    said,
    ask,
    async call(call) {
      const reply = await ask(call);
      if (reply.reply) say({ ok: reply.ok, reply: reply.reply });
      return reply;
    },
    send,
    open,
    close(why) {
      if (why && sendingFrom.current !== current.current.sheet?.id) say({ ok: false, reply: why });
      setSheet(undefined);
    },
    say,
    withdrawRefusal: () => say((said) => (said?.ok ? said : undefined)),
  };
  return (
    <CommandContext.Provider value={commands}>
      {children}
      {sheet && (
        <Sheet key={sheet.id} title={sheet.title} close={() => setSheet(undefined)}>
          <Said inSheet />
          {sheet.content}
        </Sheet>
      )}
    </CommandContext.Provider>
  );
}
