// The game in ../stakes.py, on boardgame.io with its in-memory store. Its undo stack is off, which spares it work.
const { Server, Origins } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const stakes = {
  name: "stakes",
  disableUndo: true,
  setup: () => ({
    board: Array(9).fill(0),
    hands: [
      [1, 2, 3],
      [4, 5, 6],
    ],
    played: 0,
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    stake: ({ G, playerID }, square) => {
      if (!(square >= 0 && square < 9)) return INVALID_MOVE;
      const hand = G.hands[playerID];
      G.board[square] = hand.shift();
      hand.push((G.played % 9) + 1);
      G.played += 1;
    },
  },
  playerView: ({ G, playerID }) => ({ board: G.board, hand: G.hands[playerID], played: G.played }),
};

const server = Server({ games: [stakes], origins: [Origins.LOCALHOST] });
// It would listen on every interface otherwise.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]), () => console.log("ready"));
