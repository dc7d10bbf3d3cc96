// The same game on boardgame.io, which keeps its matches in memory.
import { createRequire } from 'node:module';

const { Server } = createRequire(process.env.INSTALLED_AT)('boardgame.io/server');

const count = {
  name: 'count',
  setup: () => ({ count: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { add: ({ G }) => void G.count++ },
  disableUndo: true,
};

const server = Server({ games: [count], origins: [] });
// It offers no way to name the address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, process.env.HOST, ready);
await server.run(Number(process.env.PORT));
process.send('ready');
