// The package has no types of its own. Each method throws on a message that is not genuine.

declare module 'noise-handshake' {
  export default class Handshake {
    constructor(pattern: 'NNpsk0', isInitiator: boolean, keys: null, options: { psk: Uint8Array });
    /** The keys for sending and receiving, once both messages have passed. */
    readonly tx: Uint8Array;
    readonly rx: Uint8Array;
    initialise(prologue: Uint8Array): void;
    send(): Uint8Array;
    recv(message: Uint8Array): Uint8Array;
  }
}

declare module 'noise-handshake/cipher.js' {
  export default class Cipher {
    constructor(key: Uint8Array);
    encrypt(plain: Uint8Array): Uint8Array;
    decrypt(sealed: Uint8Array): Uint8Array;
  }
}
