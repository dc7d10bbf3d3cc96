import { portObstacle } from '@duelog/local-stack';
import { CommandError } from '../failure.js';

const OTHER_PORT = 'Set PORT to another, or PORT=0 for any free one.';

export async function checkPort(port: number, host: string): Promise<void> {
  const obstacle = await portObstacle(port, host);
  if (!obstacle) return;
  if (obstacle === 'EADDRINUSE') throw new CommandError(`Port ${port} on ${host} is taken. ${OTHER_PORT}`);
  if (obstacle === 'EACCES')
    throw new CommandError(`This user may not listen on port ${port}. ${OTHER_PORT}`);
  throw new CommandError(`Cannot listen on ${host} (${obstacle}). Set HOST to an address of this machine.`);
}
