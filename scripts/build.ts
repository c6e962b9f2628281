import { build, isBuilt } from './builder.ts';

if (!isBuilt()) await build();
