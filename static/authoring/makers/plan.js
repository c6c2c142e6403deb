// Drawing rooms on the grid, by pointer or by keyboard.
import { Leads } from "./leads.js";
import { between, overlaps, roomAt, sketch, wallLength, wallsNear } from "./rooms.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// The form counts columns and rows from 1.
const MEASURES = { x: 1, y: 1, width: 0, height: 0 };
const clamp = (value, most) => Math.min(most, Math.max(0, value));
const called = (room) => (room.name ? `“${room.name}”` : "a room without a name");

export function planMaker(maker) {
  const { columns, rows, mostRooms } = maker.opening.grid;
  const grid = maker.find(".maker-grid");
  const fields = maker.find("[data-room]").elements;
  const actions = !maker.choice.closest(".row") && maker.page.querySelector("#actions-rows");
  const leads = actions && new Leads(actions);
  const tool = () => maker.find("[name=tool]:checked").value;
  const say = (text) => void (maker.find("[data-said]").textContent = text);
  const earlier = [];
  let rooms = JSON.parse(maker.form.elements.rooms.value);
  let chosen = rooms[0];
  let cursor = { x: 0, y: 0 };
  // Where a drag began, or the first corner that Enter marked, and the room that is being dragged.
  let anchor, dragged;

  function outline() {
    if (!dragged) return anchor && between(anchor, cursor);
    const { x, y, width, height } = dragged;
    const [across, down] = [cursor.x - anchor.x, cursor.y - anchor.y];
    return { x: clamp(x + across, columns - width), y: clamp(y + down, rows - height), width, height };
  }

  const redraw = () => sketch(grid, { columns, rows }, { rooms, chosen, outline: outline(), cursor });

  function choose(room) {
    chosen = room;
    maker.find("[data-room] fieldset").disabled = maker.find("[data-remove]").disabled = !room;
    for (const name of ["name", "floor", "lead"]) fields[name].value = room?.[name] ?? "";
    for (const [name, first] of Object.entries(MEASURES)) fields[name].value = room ? room[name] + first : "";
    redraw();
  }

  function send() {
    maker.form.elements.rooms.value = JSON.stringify(rooms.map(({ lead, byHand, ...drawn }) => drawn));
    maker.find("[data-undo]").disabled = !earlier.length;
    maker.changed();
    redraw();
  }

  function change(act) {
    earlier.push(JSON.stringify(rooms));
    act();
    send();
  }

  function hasSpace(box, room) {
    if (box.x + box.width > columns || box.y + box.height > rows) return say("That would run off the grid.");
    const other = rooms.find((one) => one !== room && overlaps(one, box));
    return other ? say(`That would overlap ${called(other)}. Rooms lie side by side.`) : true;
  }

  function addRoom(box) {
    if (rooms.length >= mostRooms) return say(`A plan can have at most ${mostRooms} rooms.`);
    if (!hasSpace(box)) return;
    change(() => rooms.push({ name: "", floor: "boards", ...box, fittings: [] }));
    choose(rooms.at(-1));
    say(`Drew a room of ${box.width} by ${box.height}. Name it, then press Enter.`);
    fields.name.focus();
  }

  function reshape(room, box) {
    if (Object.keys(MEASURES).every((name) => box[name] === room[name]) || !hasSpace(box, room)) return;
    say("");
    change(() => {
      Object.assign(room, box);
      room.fittings = room.fittings.filter(({ side, along }) => along < wallLength(room, side));
    });
  }

  // In a corner, Enter goes from one wall to the next before it takes the fitting away.
  function fit(point, mostWalls) {
    const [kind, room] = [tool(), roomAt(rooms, cursor)];
    const walls = room ? wallsNear(room, point).slice(0, mostWalls) : [];
    if (!walls.length) return say("Choose a square just inside a room’s wall.");
    const on = (wall) => room.fittings.find(({ side, along }) => side === wall.side && along === wall.along);
    const now = walls.findIndex((wall) => on(wall)?.kind === kind);
    const next = walls.slice(now + 1).find((wall) => mostWalls === 1 || !on(wall));
    if (now < 0 && !next) return say("Something else is on that wall. Take it away first.");
    const gone = [now >= 0 && on(walls[now]), next && on(next)];
    change(() => {
      room.fittings = room.fittings.filter((one) => !gone.includes(one));
      if (next) room.fittings.push({ kind, ...next });
    });
    choose(room);
    say(next ? `Put the ${kind} on the ${next.side} wall of ${called(room)}.` : `Took the ${kind} away.`);
  }

  function finish() {
    const [box, room] = [outline(), dragged];
    anchor = dragged = null;
    if (room) reshape(room, box);
    else addRoom(box);
    choose(chosen);
  }

  function cancel() {
    anchor = dragged = null;
    redraw();
  }

  function follow({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(grid.getScreenCTM().inverse());
    cursor = { x: clamp(Math.floor(point.x), columns - 1), y: clamp(Math.floor(point.y), rows - 1) };
    return point;
  }

  grid.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    // So that a measure still being typed is applied to its own room.
    grid.focus({ preventScroll: true });
    const point = follow(event);
    if (tool() !== "room") return fit(point, 1);
    grid.setPointerCapture(event.pointerId);
    [anchor, dragged] = [cursor, roomAt(rooms, cursor)];
    choose(dragged ?? chosen);
  });
  grid.addEventListener("pointermove", (event) => {
    if (!anchor || !grid.hasPointerCapture(event.pointerId)) return;
    follow(event);
    redraw();
  });
  grid.addEventListener("pointerup", () => {
    if (!anchor) return;
    if (dragged || anchor.x !== cursor.x || anchor.y !== cursor.y) return finish();
    cancel();
    say("Drag from one corner of the room to the other.");
  });
  grid.addEventListener("pointercancel", cancel);

  function press() {
    const room = roomAt(rooms, cursor);
    if (tool() !== "room") return fit({ x: cursor.x + 0.5, y: cursor.y + 0.5 }, 4);
    if (anchor) return finish();
    if (room) {
      choose(room);
      return fields.name.focus();
    }
    anchor = cursor;
    say("Marked one corner. Go to the opposite one, and press Enter.");
    redraw();
  }

  function step([across, down]) {
    cursor = { x: clamp(cursor.x + across, columns - 1), y: clamp(cursor.y + down, rows - 1) };
    const room = roomAt(rooms, cursor);
    say(`Column ${cursor.x + 1}, row ${cursor.y + 1}${room ? `, in ${called(room)}` : ""}.`);
    redraw();
  }

  grid.addEventListener("keydown", (event) => {
    if (event.key in ARROWS) step(ARROWS[event.key]);
    else if (event.key === "Enter" || event.key === " ") press();
    else if (event.key === "Escape" && anchor) cancel();
    else return;
    event.preventDefault();
  });

  // All that is typed in one go is one step to undo.
  let isNaming = false;
  fields.name.addEventListener("blur", () => (isNaming = false));
  fields.name.addEventListener("input", () => {
    if (!isNaming) earlier.push(JSON.stringify(rooms));
    [isNaming, chosen.name] = [true, fields.name.value];
    send();
  });
  fields.name.addEventListener(
    "keydown",
    ({ key, isComposing }) => key === "Enter" && !isComposing && grid.focus(),
  );
  for (const name of ["floor", "lead"]) {
    fields[name].addEventListener("change", () => change(() => (chosen[name] = fields[name].value)));
  }
  for (const [name, first] of Object.entries(MEASURES)) {
    fields[name].addEventListener("change", ({ target }) => {
      const { x, y, width, height } = chosen;
      if (!target.value || !target.validity.valid) say(`Type a whole number from 1 to ${target.max}.`);
      else reshape(chosen, { x, y, width, height, [name]: target.valueAsNumber - first });
      choose(chosen);
    });
  }
  maker.find("[name=tool]").closest("fieldset").addEventListener("change", cancel);
  maker.find("[data-remove]").addEventListener("click", () => {
    say(`Removed ${called(chosen)}. Undo brings it back.`);
    change(() => (rooms = rooms.filter((room) => room !== chosen)));
    choose(undefined);
    grid.focus();
  });
  maker.find("[data-undo]").addEventListener("click", () => {
    const index = rooms.indexOf(chosen);
    rooms = JSON.parse(earlier.pop());
    say("Undone.");
    choose(rooms[index]);
    send();
    if (!earlier.length) grid.focus();
  });

  fields.lead.closest(".entry").hidden = !leads;
  if (leads) leads.read(rooms, maker.opening);
  return {
    shown() {
      if (leads) fields.lead.replaceChildren(...leads.options());
      choose(chosen);
    },
    used: (drawn) => leads && leads.write(rooms, drawn),
  };
}
