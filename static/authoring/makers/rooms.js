// Rooms as squares on the grid, and the sketch of them on which an author draws.
const SVG = "http://www.w3.org/2000/svg";

export const between = (one, other) => ({
  x: Math.min(one.x, other.x),
  y: Math.min(one.y, other.y),
  width: Math.abs(one.x - other.x) + 1,
  height: Math.abs(one.y - other.y) + 1,
});
export const overlaps = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;
export const roomAt = (rooms, square) => rooms.find((room) => overlaps(room, between(square, square)));
export const wallLength = (room, side) => (["north", "south"].includes(side) ? room.width : room.height);

// The places on a room's walls that a point is close to, the closest first.
export function wallsNear(room, point) {
  const [across, down] = [point.x - room.x, point.y - room.y];
  const walls = [
    ["north", down, across],
    ["west", across, down],
    ["south", room.height - down, across],
    ["east", room.width - across, down],
  ];
  return walls
    .filter(([, distance]) => distance <= 1)
    .sort((one, other) => one[1] - other[1])
    .map(([side, , along]) => ({ side, along: Math.floor(along) }));
}

function element(name, attributes, text = "") {
  const made = Object.assign(document.createElementNS(SVG, name), { textContent: text });
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}
const box = (kind, { x, y, width, height }) => element("rect", { class: kind, x, y, width, height });

function fittingBox(room, { kind, side, along }) {
  const [depth, gap] = kind === "stairs" ? [0.8, 0.03] : [0.3, 0.12];
  const [far, length] = [{ south: room.height - depth, east: room.width - depth }[side] ?? 0, 1 - 2 * gap];
  return ["north", "south"].includes(side)
    ? box(kind, { x: room.x + along + gap, y: room.y + far, width: length, height: depth })
    : box(kind, { x: room.x + far, y: room.y + along + gap, width: depth, height: length });
}

function label(room) {
  const text = `${room.name}${room.lead ? " •" : ""}`;
  const isUpright = room.height > room.width && text.length > 4 * room.width;
  const size = Math.min(0.6, (1.7 * (isUpright ? room.height : room.width)) / (text.length || 1));
  const middle = `${room.x + room.width / 2} ${room.y + room.height / 2}`;
  const place = `translate(${middle}) rotate(${isUpright ? -90 : 0}) scale(${size / 16})`;
  return element("text", { transform: place, "font-size": 16 }, text);
}

export function sketch(grid, { columns, rows }, { rooms, chosen, outline, cursor }) {
  const lines = (count, line) => Array.from({ length: count + 1 }, (_, index) => line(index)).join("");
  const ruling = lines(columns, (x) => `M${x} 0V${rows}`) + lines(rows, (y) => `M0 ${y}H${columns}`);
  grid.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
  grid.replaceChildren(
    element("path", { d: ruling }),
    ...rooms.map((room) => box(room === chosen ? "room chosen" : "room", room)),
    ...rooms.flatMap((room) => room.fittings.map((fitting) => fittingBox(room, fitting))),
    ...rooms.map(label),
    ...(outline ? [box("outline", outline)] : []),
    box("cursor", between(cursor, cursor)),
  );
}
