// Lays out templates/cases/map.html with Graphviz, then zooms and pans it by its viewBox.
(() => {
  const DRAG_FROM = 5;
  const LARGEST = 2.5;
  const ARROWS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };

  const loadViz = (src) =>
    new Promise((onload, onerror) => {
      if (window.Viz) onload();
      else document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    }).then(() => Viz.instance());

  // The list below the drawing holds each page's name and address, and is the keyboard's way to them.
  function nameNodes(map, svg) {
    svg.querySelectorAll("title").forEach((title) => title.remove());
    for (const item of map.querySelectorAll("[data-node]")) {
      const node = svg.getElementById(item.dataset.node);
      const title = document.createElementNS(svg.namespaceURI, "title");
      title.textContent = [...item.children].map((part) => part.textContent).join("\n");
      node.prepend(title);
      const address = item.querySelector("a")?.href;
      if (!address) continue;
      const link = document.createElementNS(svg.namespaceURI, "a");
      link.setAttribute("href", address);
      link.setAttribute("tabindex", "-1");
      node.replaceWith(link);
      link.append(node);
    }
  }

  function steer(map, frame, svg) {
    const view = svg.viewBox.baseVal;
    const { width, height } = view;
    const scale = () => svg.getScreenCTM().a;

    function fit() {
      // A small case is not blown up to fill the frame.
      const wide = Math.max(width, frame.clientWidth / 1.3);
      Object.assign(view, { x: (width - wide) / 2, y: 0, width: wide, height });
    }
    function pan(dx, dy) {
      const by = scale();
      view.x -= dx / by;
      view.y -= dy / by;
    }
    function zoom(wanted, at) {
      const smallest = Math.min(frame.clientWidth / width, frame.clientHeight / height, 1) / 1.5;
      const factor = Math.min(Math.max(scale() * wanted, smallest), LARGEST) / scale();
      const { x, y } = at
        ? new DOMPoint(at.x, at.y).matrixTransform(svg.getScreenCTM().inverse())
        : { x: view.x + view.width / 2, y: view.y + view.height / 2 };
      view.x = x - (x - view.x) / factor;
      view.y = y - (y - view.y) / factor;
      view.width /= factor;
      view.height /= factor;
    }

    for (const button of map.querySelectorAll("[data-zoom]")) {
      button.addEventListener("click", () => (+button.dataset.zoom ? zoom(+button.dataset.zoom) : fit()));
    }
    frame.addEventListener(
      "wheel",
      (event) => {
        // Until the map is clicked, the wheel scrolls the page past it.
        if (!event.ctrlKey && !frame.matches(":focus-within")) return;
        event.preventDefault();
        zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, event);
      },
      { passive: false },
    );
    frame.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key in ARROWS) pan(...ARROWS[event.key]);
      else if (["+", "=", "-"].includes(event.key)) zoom(event.key === "-" ? 1 / 1.4 : 1.4);
      else return;
      event.preventDefault();
    });

    const pointers = new Map();
    let travelled = 0;
    const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    frame.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      pointers.set(event.pointerId, event);
      travelled = 0;
    });
    addEventListener("pointermove", (event) => {
      const before = pointers.get(event.pointerId);
      if (!before) return;
      const other = [...pointers.values()].find((one) => one !== before);
      pointers.set(event.pointerId, event);
      travelled += apart(event, before);
      if (other) zoom(apart(event, other) / (apart(before, other) || 1), other);
      else pan(event.x - before.x, event.y - before.y);
    });
    for (const name of ["pointerup", "pointercancel"]) {
      addEventListener(name, (event) => pointers.delete(event.pointerId));
    }
    frame.addEventListener("click", (event) => travelled > DRAG_FROM && event.preventDefault());
    frame.addEventListener("dragstart", (event) => event.preventDefault());
    fit();
  }

  async function draw(map) {
    const [drawing, frame] = [".map-drawing", ".map-window"].map((part) => map.querySelector(part));
    try {
      const svg = (await loadViz(map.dataset.viz)).renderSVGElement(map.dataset.dot);
      svg.setAttribute("aria-hidden", "true");
      nameNodes(map, svg);
      frame.replaceChildren(svg);
      steer(map, frame, svg);
    } catch (error) {
      drawing.hidden = true;
      map.querySelector(".map-list").open = true;
      console.error(error);
    }
  }

  // Graphviz is over a megabyte, so it is fetched only once a map comes into view.
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        watcher.unobserve(target);
        draw(target);
      }
    },
    { rootMargin: "300px" },
  );
  for (const map of document.querySelectorAll(".case-map:not([data-watched])")) {
    map.dataset.watched = "";
    map.querySelector(".map-drawing").hidden = false;
    watcher.observe(map);
  }
})();
