import { runTogether } from '../support/together.ts';

runTogether(import.meta.glob('./[a-o]*.test.ts'));
