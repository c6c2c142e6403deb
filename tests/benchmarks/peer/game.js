// A 56-card draw game: any of seven seats may draw, and the undrawn cards stay on the server.
const { ActivePlayers, PlayerView } = require("boardgame.io/core");

const card = (number) => ({ number, text: `Clue ${number}. `.repeat(45) });

module.exports = {
  name: "draw",
  setup: () => ({ secret: Array.from({ length: 56 }, (_, index) => card(index + 1)), drawn: [] }),
  playerView: PlayerView.STRIP_SECRETS,
  turn: { activePlayers: ActivePlayers.ALL },
  disableUndo: true,
  moves: {
    draw: {
      client: false,
      move: ({ G }) => {
        G.drawn.push(G.secret.pop());
      },
    },
  },
};
