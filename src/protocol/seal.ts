/** As much of a roll's hash as people are shown, and so may type back. */
export const sealOf = (hash: string): string => hash.slice(0, 16);
