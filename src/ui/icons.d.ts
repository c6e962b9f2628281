declare module 'virtual:icons' {
  /** Outlines on a grid of 512, made by scripts/icons.ts. */
  const paths: Record<import('../protocol/wire.ts').Icon, string>;
  export default paths;
}
