const net = require("node:net");
const { FlatFile, Origins, Server } = require("boardgame.io/server");

// boardgame.io has no option for the host, and would listen on every interface.
const listen = net.Server.prototype.listen;
net.Server.prototype.listen = function (port, ready) {
  return listen.call(this, port, "127.0.0.1", ready);
};

const db = new FlatFile({ dir: "store", logging: false });
Server({ games: [require("./game")], db, origins: [Origins.LOCALHOST] })
  .run(Number(process.argv[2]))
  .then(() => console.log("ready"));
