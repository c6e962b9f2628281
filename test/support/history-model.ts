// What a campaign's history should say, worked out from nothing but the party before and after each command.

export class HistoryModel {
  /** `{ who, n, kind }`, oldest first. One that is `open` is still true of them. */
  facts = [];
  /** Everyone who has been in the party, by id: their name, and the entry at which they left. */
  cast = {};
  /** `{ first, final }`. Undo leaves them alone. */
  episodes = [];
  unsure = new Set();
  #before = new Map();

  constructor(readonly ruleset) {}

  follow(was, is, verb) {
    const n = is.entries;
    if (n === was.entries) return;
    if (verb === 'undo') return void Object.assign(this, this.#before.get(was.undo.target));
    this.#before.set(n, structuredClone({ facts: this.facts, cast: this.cast }));
    this.#followShow(was.show, is.show, verb, n);
    for (const { id } of was.party) if (!is.party.some((card) => card.id === id)) this.cast[id].leftAt = n;
    for (const card of is.party) {
      this.cast[card.id] = { name: card.name };
      const before = was.party.find(({ id }) => id === card.id);
      // V5: what a second chance takes back never was. Whirlwind's own reroll is part of the story.
      const rerolled = verb?.startsWith('reroll') && this.ruleset !== 'whirlwind';
      if (before) this.#followCharacter(before, card, verb === 'correct', rerolled, n);
    }
  }

  of(who, ...kinds) {
    return this.facts.filter((fact) => fact.who === who && kinds.includes(fact.kind));
  }

  wasDeadAt(who, n) {
    return this.of(who, 'died', 'returned').findLast((fact) => fact.n <= n)?.kind === 'died';
  }

  #followShow(was, is, verb, n) {
    const { episodes } = this;
    if (verb === 'reopen') {
      if (was !== 'off') episodes.pop();
      episodes.at(-1).final = undefined;
    } else if (was === 'off' && is !== 'off') episodes.push({ first: n });
    else if (was !== 'off' && is === 'off') episodes.at(-1).final = n;
  }

  #followCharacter(was, { id: who, status, injuries }, corrects, rerolled, n) {
    const begin = (kind, more) => this.facts.push({ who, n, kind, open: true, ...more });
    const end = (matches, neverWas) => {
      const ended = this.facts.filter((fact) => fact.who === who && fact.open && matches(fact));
      for (const fact of ended) fact.open = false;
      if (neverWas) this.facts = this.facts.filter((fact) => !ended.includes(fact));
    };
    for (const { id } of was.injuries)
      if (!injuries.some((one) => one.id === id)) end(({ injury }) => injury === id, corrects || rerolled);
    for (const { id, kind } of injuries)
      if (!corrects && !was.injuries.some((one) => one.id === id)) begin('hurt', { injury: id, name: kind });
    // The party does not show whether the roll that was taken back is the one that felled them.
    if (rerolled)
      for (const at of [n, ...this.of(who, 'fell').flatMap((fact) => (fact.open ? fact.n : []))])
        this.unsure.add(`${who} ${at}`);
    if (status === was.status) return;
    if (was.status === 'dead') end(({ kind }) => kind === 'died', corrects);
    if (was.status === 'dead' && !corrects) begin('returned');
    if (status === 'active' || status === 'resting')
      end(({ kind }) => kind === 'fell', corrects && status === 'active');
    if (status === 'dying') begin('fell');
    if (status === 'dead') begin('died');
  }
}
