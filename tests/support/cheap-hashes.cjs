// Preloaded into a test's stack, whose thousands of players need no defence against guessing. Their passwords are
// still hashed and verified with argon2id, over less memory. In-process stacks and the installs pay the full cost.
const argon2 = module.require('@node-rs/argon2');

const MEMORY_KIB = 512;

const { hash } = argon2;
argon2.hash = (password, options) => hash(password, { ...options, memoryCost: MEMORY_KIB });
