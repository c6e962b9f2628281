import { build, isBuilt } from '../../scripts/builder.ts';

export async function setup() {
  if (!isBuilt()) await build();
}
