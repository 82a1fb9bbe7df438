// Node cannot fetch a file, so this reads it.
import { readFile } from 'node:fs/promises';
import { load as loadFrom } from './gemwright.js';

export * from './gemwright.js';

/** @type {typeof loadFrom} */
export async function load(source = new URL('gemwright.wasm', import.meta.url)) {
  if (typeof source === 'string' && /^(file|https?|data):/.test(source))
    return load(new URL(source));
  const isFile = typeof source === 'string' || (source instanceof URL && source.protocol === 'file:');
  return loadFrom(isFile ? await readFile(source) : source);
}
