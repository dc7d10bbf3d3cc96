import { createHmac, randomBytes } from 'node:crypto';
import { chmod, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { mongo } from 'mongoose';

const KEY_BYTES = 32;
const USER = 'duelog';
const USER_NOT_FOUND = 11;

/** All of them follow from one file, so no crash can leave them at odds. */
export interface Credentials {
  keyFile: string;
  /** What the members log in to each other with. It works before any user exists, and without a primary. */
  asMember: mongo.MongoClientOptions;
  user: { username: string; password: string };
}

/** Reads the folder's key, or makes one. Only its owner may then enter the folder. */
export async function provideCredentials(folder: string): Promise<Credentials> {
  const keyFile = join(folder, 'key');
  await mkdir(folder, { recursive: true });
  await chmod(folder, 0o700);
  let key = (await readFile(keyFile, 'utf8').catch(() => '')).trim();
  if (!key) {
    key = randomBytes(KEY_BYTES).toString('hex');
    await writeFile(`${keyFile}.new`, key, { mode: 0o600, flush: true });
    await rename(`${keyFile}.new`, keyFile);
  }
  // mongod refuses a key that others may read, as they may after a careless copy.
  await chmod(keyFile, 0o600);
  return {
    keyFile,
    asMember: { auth: { username: '__system', password: key }, authSource: 'local' },
    user: { username: USER, password: createHmac('sha256', key).update(USER).digest('hex') },
  };
}

/** Gives the primary our user with our password, whether it had no user or one from a key that was lost. */
export async function admitUser(primary: mongo.MongoClient, { user }: Credentials): Promise<void> {
  const admin = primary.db('admin');
  const fields = {
    pwd: user.password,
    roles: ['root'],
    mechanisms: ['SCRAM-SHA-256'],
    writeConcern: { w: 'majority' },
  };
  await admin.command({ updateUser: user.username, ...fields }).catch((error: mongo.MongoServerError) => {
    if (error.code !== USER_NOT_FOUND) throw error;
    return admin.command({ createUser: user.username, ...fields });
  });
}
