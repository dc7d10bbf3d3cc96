import { run } from '../../../scripts/checkout.js';

let built = false;

/** Stacks run the built command, which must not be older than the source under test. */
export default function build() {
  if (!built) run(process.execPath, ['scripts/prepare.js']);
  built = true;
}
