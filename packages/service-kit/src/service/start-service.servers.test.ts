import { Games } from '@duelog/game-kit/installed';
import { expect, test } from '@jest/globals';
import { Controller, Module } from '@nestjs/common';
import { runAlone } from '../testing/index.js';
import { startService } from './start-service.js';
import { Reaction } from './transport.js';

@Controller()
class Forgetful {
  @Reaction('matchmaking', ['MatchStarted', 'TicketOpened'], () => [])
  async react() {}
}

@Module({ controllers: [Forgetful] })
class ForgetfulModule {}

test('a service whose decorators differ from the manifest does not start', async () => {
  const start = (runtime) =>
    startService(runtime, { name: 'battles', module: ForgetfulModule, viewsVersion: 1 });
  await expect(runAlone('battles', start, new Games([]))).rejects.toThrow(
    /wrong about battles: it handles matchmaking\/TicketOpened, which is not listed; .*nothing in it handles matchmaking\/SeatBarred/,
  );
});
