declare module 'fs-native-extensions' {
  /** Takes the system's exclusive lock on an open file, unless another process holds it. */
  export function tryLock(fd: number): boolean;
}
