// Most tests read Peril in English.
import * as messages from '../../src/messages/render.ts';
import { rulebookIn } from '../../src/rules/registry.ts';

export const { ENGLISH } = messages;
export const render = (text, wording) => messages.render(text, ENGLISH, wording);
export const rendered = (value) => messages.rendered(value, ENGLISH);
export const rulebook = rulebookIn(ENGLISH);
