// The library is loaded on use, because the server itself seldom needs it.
import { createHash } from 'node:crypto'
import { ReadableStream as NodeStream } from 'node:stream/web'
import type { Decrypter, Encrypter } from 'age-encryption'

export async function newIdentity(): Promise<string> {
  return (await import('age-encryption')).generateX25519Identity()
}

/** A recipient is the public half of a key: it locks copies and cannot open them. Throws for a mistyped key. */
export async function recipientOf(identity: string): Promise<string> {
  return (await import('age-encryption')).identityToRecipient(identity)
}

/** The bucket is shown only this hash, so that access to the bucket is not enough to forge a copy. */
export function keyIdOf(recipient: string): string {
  return createHash('sha256').update(recipient).digest('hex').slice(0, 12)
}

export async function encrypterTo(recipient: string): Promise<Encrypter> {
  const encrypter = new (await import('age-encryption')).Encrypter()
  encrypter.addRecipient(recipient)
  return encrypter
}

export async function decrypterWith(identity: string): Promise<Decrypter> {
  const decrypter = new (await import('age-encryption')).Decrypter()
  decrypter.addIdentity(identity)
  return decrypter
}

/** The library takes a web stream, which it types as the browser's. This one reads only as fast as it is read. */
export function streamOf(chunks: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  return NodeStream.from(chunks) as ReadableStream<Uint8Array>
}
