import { deflateRawSync, inflateRawSync } from 'node:zlib';

export const pack = (value: unknown): Buffer => deflateRawSync(JSON.stringify(value));

export const unpack = (packed: Buffer): unknown => JSON.parse(inflateRawSync(packed).toString());
