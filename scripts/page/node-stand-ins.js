// What Ink and its libraries import from Node. The game hands Ink a stream of its own and reads
// the keys itself, so in a browser these need only exist.

export const env = {};
export class Stream {}
export class Buffer {}

export default { env, stdin: {}, once() {}, off() {} };
