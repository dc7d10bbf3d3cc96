import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Those that hot loops use, and that no test replaces. */
const BUILT_INS = [
  ...['Array', 'ArrayBuffer', 'BigInt', 'Boolean', 'Buffer', 'Error', 'JSON', 'Map', 'Math', 'Number'],
  ...['Object', 'Promise', 'Reflect', 'RegExp', 'Set', 'String', 'Symbol', 'Uint8Array', 'WeakMap'],
];

/** In Jest's sandbox each use of a global calls into C++, which V8 cannot optimise. A constant is read directly. */
export default class Environment extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS.join()} } = globalThis;`, this.getVmContext());
  }
}
