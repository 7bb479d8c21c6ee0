import { generateKeyPairSync, sign } from 'node:crypto';

/** Signs requests to an interactions endpoint, as Discord does. */
export class Signer {
  readonly #keys = generateKeyPairSync('ed25519');
  readonly publicKey = Buffer.from(
    this.#keys.publicKey.export({ format: 'jwk' }).x ?? '',
    'base64url',
  ).toString('hex');

  request(body: string, at: number): RequestInit {
    const timestamp = String(Math.floor(at / 1000));
    const signature = sign(null, Buffer.from(timestamp + body), this.#keys.privateKey);
    const headers = {
      'content-type': 'application/json',
      'x-signature-timestamp': timestamp,
      'x-signature-ed25519': signature.toString('hex'),
    };
    return { method: 'POST', headers, body };
  }
}
