import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Answer, Card, Command, TableFace } from '../../protocol/wire.ts';
import type { Link } from '../../ui/connection.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { askStream, newId } from './api.ts';
import { CommandContext, type Commands } from './commands.ts';
import { Form, type Values } from './form.tsx';
import { BAD_LINK } from './keys.ts';
import { Sheet } from './sheet.tsx';
import { TableDie } from './table-die.tsx';

const TOAST_MS = 7000;
/** The page moves when a command lands, and a double tap must not hit what moves under the thumb. */
const SETTLE_MS = 350;
const OFFLINE: Answer & { ok: false } = { ok: false, code: 'offline', reply: 'You are offline, so that was not sent.' };

/** By verb. A party that is checking in turn mostly checks the same attribute. */
const lastChosen = new Map<string, Values>();

interface Props {
  secret: string;
  /** The link that opened the page did not work, and `secret` is the device's own. */
  badLink: boolean;
  link: Link;
  party: Card[];
  tableDice?: boolean;
  children: ComponentChildren;
}

export function CommandProvider({ secret, badLink, link, party, tableDice, children }: Props): VNode {
  const [busy, setBusy] = useState(false);
  const [toast, say] = useState<Answer | undefined>(badLink ? { ok: false, reply: BAD_LINK } : undefined);
  const [sheet, setSheet] = useState<{ title: string; content: VNode; id: string }>();
  // A sheet outlives the render that opened it, and must see the page as it is now.
  const current = useRef({ link, tableDice });
  current.current = { link, tableDice };
  useEffect(() => {
    const timer = setTimeout(() => say(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  const close = (): void => setSheet(undefined);
  const open = (title: string, content: VNode): void => {
    say(undefined);
    setSheet({ title, content, id: newId() });
  };
  const ask: Commands['ask'] = async (call) =>
    current.current.link.state === 'live' ? askStream(secret, call) : OFFLINE;

  const send = async (command: Command): Promise<Answer> => {
    const rolled = command.rolled ?? (current.current.tableDice ? [] : undefined);
    const json = { ...command, rolled, id: newId() };
    setBusy(true);
    let answer: Answer = await ask((api) => api.commands.$post({ json }));
    // The id makes a second try safe: if the first did arrive, this only fetches its answer.
    if (answer.code === 'no_answer') answer = await askStream(secret, (api) => api.commands.$post({ json }));
    setTimeout(() => setBusy(false), SETTLE_MS);
    if (answer.needs) {
      const enter = (face: TableFace): Promise<Answer> => send({ ...command, rolled: [...(rolled ?? []), face] });
      open('Table dice', <TableDie die={answer.needs} before={rolled ?? []} enter={enter} />);
      return answer;
    }
    if (answer.ok) close();
    say(answer);
    return answer;
  };

  const commands: Commands = {
    busy,
    party,
    ask,
    async call(call) {
      const reply = await ask(call);
      if (reply.reply) say({ ok: reply.ok, reply: reply.reply });
      return reply;
    },
    send,
    play({ verb, args = {}, inputs = [], warning, label, hint, among, tone }) {
      if (inputs.length === 0 && !warning) return void send({ verb, args });
      const { name = '' } = party.find(({ id }) => String(args.who) === id) ?? {};
      const filled = inputs.map((input) =>
        input.param.kind === 'choice' && !input.param.optional
          ? { ...input, value: input.value ?? lastChosen.get(verb)?.[input.key] }
          : input,
      );
      const submit = (values: Values): Promise<Answer> => {
        lastChosen.set(verb, values);
        return send({ verb, args: { ...args, ...values } });
      };
      open(
        label.includes(name) ? label : `${name}: ${label}`,
        <Form inputs={filled} among={among} note={warning ?? hint} label={label} tone={tone} submit={submit} />,
      );
    },
    open,
    close,
    say,
  };
  // A dialog makes the rest of the page inert, so what is said while one is open is said inside it.
  const said = (
    <div class="toast" role="status">
      {toast && (
        <p class={toast.ok ? 'gold' : 'deadly'}>
          <Glyph icon={toast.ok ? 'chat' : 'cross'} />
          <span>{toast.reply}</span>
        </p>
      )}
    </div>
  );
  return (
    <CommandContext.Provider value={commands}>
      {children}
      {sheet ? (
        <Sheet key={sheet.id} title={sheet.title} close={close}>
          {said}
          {sheet.content}
        </Sheet>
      ) : (
        said
      )}
    </CommandContext.Provider>
  );
}
