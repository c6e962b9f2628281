import { runTogether } from '../support/together.ts';

runTogether(import.meta.glob('./[p-z]*.test.ts'));
