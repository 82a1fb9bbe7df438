// Browsers have had this since 2023, and the type checker's library is older.
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: 'gzip');
}
