// The tie between a plan's rooms and the page's actions. It is found from where the hotspots lie, and never
// stored in the picture, which players can read. No action is ever removed or reworded here.
const NEW = "new";
const field = (row, name) => row.querySelector(`[name$='-${name}']`);
const spotOf = (row) => ["x", "y"].map((name) => parseFloat(field(row, name).value));
const titleOf = (row) => field(row, "new_title").value || field(row, "label").value;
// Rows trade their values when they are reordered, so an action is known by where it leads.
const leadOf = (row) =>
  field(row, "target").value === NEW ? `${NEW} ${titleOf(row)}` : field(row, "target").value;

function place(row, spot) {
  ["x", "y"].forEach((name, index) => (field(row, name).value = spot?.[index].toFixed(1) ?? ""));
}

export class Leads {
  constructor(list) {
    this.list = list;
    // Those that had a hotspot in some room when the plan was opened.
    this.pinned = [];
  }

  get rows() {
    const rows = [...this.list.querySelectorAll(".row")].filter(
      (row) => leadOf(row) && !field(row, "DELETE").checked,
    );
    return rows.sort((one, other) => !field(one, "x").value - !field(other, "x").value);
  }

  options() {
    const known = [...field(this.list.querySelector("template").content, "target").options];
    const pages = known
      .filter(({ value }) => value && value !== NEW)
      .map(({ text, value }) => new Option(text, value));
    const unsaved = this.rows.filter((row) => field(row, "target").value === NEW);
    return [
      new Option("No hotspot", ""),
      new Option("A new card, named after the room", NEW),
      ...unsaved.map((row) => new Option(`${titleOf(row)} (new)`, leadOf(row))),
      ...pages,
    ];
  }

  // A hotspot under a room's name is that room's lead. Any other in it was placed by hand, and moves with it.
  read(rooms, { areas, hotspots }) {
    for (const row of this.rows) {
      const [x, y] = spotOf(row);
      const within = areas.map((area) => [(x - area.x) / area.width, (y - area.y) / area.height]);
      const index = within.findIndex((parts) => parts.every((part) => part >= 0 && part <= 1));
      if (index < 0) continue;
      const room = rooms[index];
      if (!room.lead && `${hotspots[index]}` === `${[x, y]}`) room.lead = leadOf(row);
      else (room.byHand ??= []).push({ lead: leadOf(row), within: within[index] });
      this.pinned.push({ lead: leadOf(row), spot: `${[x, y]}` });
    }
  }

  // Returns what the author should be told.
  write(rooms, { areas, hotspots }) {
    const isPinned = (row) =>
      this.pinned.some(({ lead, spot }) => lead === leadOf(row) && spot === `${spotOf(row)}`);
    const left = this.rows.sort((one, other) => isPinned(other) - isPinned(one));
    const take = (lead) => {
      const index = left.findIndex((row) => leadOf(row) === lead);
      return index < 0 ? null : left.splice(index, 1)[0];
    };
    rooms.forEach((room, index) => room.lead && place(take(room.lead) ?? this.#add(room), hotspots[index]));
    rooms.forEach((room, index) => {
      const { x, y, width, height } = areas[index];
      for (const { lead, within } of room.byHand ?? []) {
        const row = take(lead);
        if (row) place(row, [x + within[0] * width, y + within[1] * height]);
      }
    });
    const loosened = left.filter(isPinned);
    for (const row of loosened) place(row, null);
    return [
      loosened.length ? "An action that lost its room is still listed below, without a hotspot." : "",
      left.some((row) => field(row, "x").value) ? "Check the hotspots that belong to no room." : "",
    ].join(" ");
  }

  #add({ lead, name }) {
    this.list.querySelector("[data-add-row]").click();
    const row = [...this.list.querySelectorAll(".row")].pop();
    const isNew = lead.startsWith(NEW);
    field(row, "kind").value = lead.startsWith("document") ? "open" : "go";
    field(row, "target").value = isNew ? NEW : lead;
    field(row, "label").value = name;
    if (isNew) field(row, "new_title").value = name;
    return row;
  }
}
