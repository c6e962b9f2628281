// Peril as it is built, but with its names, for a profile.
export { DirectoryObject, default, StreamObject } from '../../src/worker/index.ts';
