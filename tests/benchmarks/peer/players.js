// Prints, as JSON, the milliseconds from each draw until the six other seats have it.
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./game");

const [port, games, pauseMs] = process.argv.slice(2).map(Number);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function sees(client, count) {
  return new Promise((resolve) => {
    const stop = client.subscribe((state) => {
      if (state?.G.drawn.length === count) resolve(queueMicrotask(() => stop()));
    });
  });
}

(async () => {
  const times = [];
  for (let match = 0; match < games; match++) {
    const seats = [];
    for (let seat = 0; seat < 7; seat++) {
      const multiplayer = SocketIO({
        server: `127.0.0.1:${port}`,
        socketOpts: { transports: ["websocket"], forceNew: true },
      });
      seats.push(
        Client({
          game,
          multiplayer,
          numPlayers: 7,
          matchID: `m${match}`,
          playerID: String(seat),
          debug: false,
        }),
      );
      seats[seat].start();
      await sees(seats[seat], 0);
    }
    for (let count = 1; count <= 56; count++) {
      const [own, ...others] = seats.map((seat) => sees(seat, count));
      const start = performance.now();
      seats[0].moves.draw();
      await Promise.all(others);
      times.push(performance.now() - start);
      await own;
      await pause(pauseMs);
    }
    seats.forEach((seat) => seat.stop());
  }
  console.log(JSON.stringify(times));
  process.exit(0);
})();
