/* global document, location */
const { createClient } = await import(`${location.origin}/duelog-client.js`);

const GAME = 'tic-tac-toe';
const MARKS = { 1: '✕', 2: '◯' };
const RECONNECT_AFTER_MS = 1_000;
/** The game server's own close codes, which say not to come back, start here. */
const FIRST_FINAL_CODE = 4000;

const [login, queue, status, board, ranking] = ['login', 'queue', 'status', 'board', 'ranking'].map((id) =>
  document.getElementById(id),
);
// The login stays in memory, so that two tabs can play each other. A real game would pass a browserStore().
const duelog = createClient(await (await fetch('settings.json')).json());
let socket;

const say = (text) => (status.textContent = text);
const complain = (error) => say(error.message);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

const SCREENS = {
  welcome({ nickname }) {
    login.hidden = true;
    queue.hidden = false;
    say(`Hello, ${nickname}.`);
  },
  refused: ({ reason }) => say(reason),
  table({ players, side, cells, turn, result }) {
    queue.hidden = true;
    if (result !== null) say('Recording the result…');
    else say(turn === side ? `Your move, as ${MARKS[side]}.` : `${players[turn - 1].nickname} is thinking.`);
    const buttons = cells.map((owner, cell) =>
      element('button', {
        textContent: MARKS[owner] ?? '',
        ariaLabel: `Cell ${cell + 1}: ${MARKS[owner] ?? 'free'}`,
        disabled: owner !== null || turn !== side || result !== null,
        onclick: () => socket.send(JSON.stringify({ cell })),
      }),
    );
    board.replaceChildren(...buttons);
  },
  async over({ status, winner }) {
    queue.hidden = false;
    if (status === 'ended') say(winner ? `${winner.nickname} wins.` : 'A draw.');
    else say('The match was called off.');
    const { items } = await duelog.getLeaderboard({ board: GAME, by: 'rating', limit: 10 });
    const lines = items.map(({ rank, player, rating }) =>
      element('li', { value: rank, textContent: `${player.nickname}, ${rating}` }),
    );
    ranking.replaceChildren(...lines);
  },
};

async function connect() {
  const accessToken = await duelog.accessToken();
  socket = new WebSocket(location.origin.replace('http', 'ws'));
  socket.onopen = () => socket.send(JSON.stringify({ accessToken }));
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    SCREENS[message.type](message);
  };
  socket.onclose = ({ code, reason }) => {
    say(reason || 'Reconnecting…');
    if (code >= FIRST_FINAL_CODE) login.hidden = false;
    else setTimeout(() => connect().catch(complain), RECONNECT_AFTER_MS);
  };
}

async function enter(credentials, isNew) {
  if (isNew) await duelog.register(credentials);
  await duelog.logIn(credentials);
  await connect();
}

login.onsubmit = (event) => {
  event.preventDefault();
  enter(Object.fromEntries(new FormData(login)), event.submitter.name === 'register').catch(complain);
};

queue.onclick = () => {
  say('Waiting for an opponent…');
  duelog.openTicket({ game: GAME }).catch(complain);
};
