/** V5: a sheet as it was before a roll, but that a cup which has been lifted since stays up. */
export function withCupsOf<Sheet extends { hidden: unknown[] }>(before: Sheet, now: Sheet): Sheet {
  return { ...before, hidden: before.hidden.slice(0, now.hidden.length) };
}
