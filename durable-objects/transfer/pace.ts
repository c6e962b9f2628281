const BYTES_A_TURN = 256 * 1024;

/**
 * Counts a long file's bytes, and now and then stands aside. On a local server every stream shares one thread,
 * which looks at no other request while there is more file to hand.
 */
export function pacer(): (bytes: number) => Promise<void> {
  let since = 0;
  return async (bytes) => {
    since += bytes;
    if (since < BYTES_A_TURN) return;
    since = 0;
    await standAside();
  };
}

export function standAside(): Promise<void> {
  return scheduler.wait(1);
}
