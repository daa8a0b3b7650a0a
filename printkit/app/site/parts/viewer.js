// One side, enlarged. It follows saves, and steps through the sides that are shown.
import { button, el, fill, problemItem, refill, signButton } from "./dom.js";
import { side, sideName } from "./sides.js";

// `sides()` gives { piece, n, part, at } for each side that can be stepped to.
export function viewer(sides, signal) {
  let [current, isZoomed] = [null, false];
  const [title, facts] = [el("h2"), el("p")];
  const [stage, problems] = [el("div.stage", { tabIndex: 0, role: "group", ariaLabel: "The enlarged picture" }), el("ul.problems")];
  const zoom = button("Zoom", () => setZoom(!isZoomed), "", { ariaPressed: "false" });
  const [previous, next] = [signButton("‹", "Previous", () => move(-1)), signButton("›", "Next", () => move(1))];
  const close = signButton("×", "Close", () => dialog.close());
  const caption = el("div.caption", { ariaLive: "polite" }, title, facts);
  const dialog = el("dialog.viewer", { ariaLabel: "Enlarged" }, el("header", caption, previous, next, zoom, close), stage, problems);

  // The same piece if its name is still there, even in another row; or else what took its place.
  function position(all) {
    const alike = all.filter((each) => each.part === current.part && each.n === current.n);
    const named = alike.filter((each) => each.piece.name === current.piece.name);
    const inPlace = (some) => some.find((each) => each.at === current.at);
    return all.indexOf(inPlace(named) ?? named[0] ?? inPlace(alike));
  }

  function render(standIn) {
    const all = sides();
    const index = position(all);
    current = all[index] ?? current;
    const { piece, n } = current;
    title.textContent = sideName(piece, n);
    const place = index < 0 ? "no longer shown" : `${index + 1} of ${all.length}`;
    facts.textContent = [piece.row && `row ${piece.row}`, piece.copies > 1 && `× ${piece.copies}`, place].filter(Boolean).join(" · ");
    previous.ariaDisabled = String(index <= 0);
    next.ariaDisabled = String(index === all.length - 1);
    refill(stage, [piece.sides[n], isZoomed], () => side(piece, n, { size: isZoomed ? "zoomed" : "large", standIn }));
    fill(problems, piece.problems.map(problemItem));
  }

  const lent = () => stage.querySelector("img")?.getAttribute("src");

  function move(by) {
    const all = sides();
    current = all[position(all) + by] ?? current;
    render(`/small/${current.piece.sides[current.n]}.png`);
  }

  // The point that was clicked stays in view.
  function setZoom(on, [x, y] = [0.5, 0.2]) {
    isZoomed = on;
    zoom.ariaPressed = String(on);
    dialog.classList.toggle("zoomed", on);
    render(lent());
    stage.scrollTo(x * stage.scrollWidth - stage.clientWidth / 2, y * stage.scrollHeight - stage.clientHeight / 2);
    if (on) stage.focus();
  }

  stage.onclick = (event) => {
    const box = event.target.closest(".side")?.getBoundingClientRect();
    if (box) setZoom(!isZoomed, [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height]);
    else dialog.close();
  };
  dialog.onkeydown = ({ key }) => {
    if (!isZoomed && (key === "ArrowLeft" || key === "ArrowRight")) move(key === "ArrowLeft" ? -1 : 1);
    if (key === "+" || key === "-") setZoom(key === "+");
  };
  signal?.addEventListener("abort", () => dialog.remove());

  return {
    dialog,
    open(chosen, standIn) {
      current = chosen;
      dialog.showModal();
      stage.key = "";
      fill(stage);
      [isZoomed, zoom.ariaPressed] = [false, "false"];
      dialog.classList.remove("zoomed");
      render(standIn);
      close.focus();
    },
    follow: () => dialog.open && render(lent()),
  };
}

function reveal(page, scroller) {
  const [own, frame] = [page, scroller].map((each) => each.getBoundingClientRect());
  const inSight = Math.min(own.bottom, frame.bottom) - Math.max(own.top, frame.top);
  if (inSight < frame.height / 2) scroller.scrollBy(0, own.top - frame.top);
}

// A few pages beside a form. Each can be enlarged.
export function proofs(signal) {
  let sides = [];
  const enlarged = viewer(() => sides, signal);
  const pages = el("div.pages");
  const element = el("div.proofs", pages, enlarged.dialog);
  element.enlarge = (n = 0) => sides[n] && enlarged.open(sides[n], pages.children[n].querySelector("img").getAttribute("src"));
  element.show = (pieces = []) => {
    const before = sides;
    sides = pieces.flatMap((piece, at) => piece.sides.map((_, n) => ({ piece, n, at })));
    const lent = [...pages.querySelectorAll("img")].map((image) => image.getAttribute("src"));
    refill(pages, pieces.map((piece) => piece.sides), () =>
      sides.map(({ piece, n }, index) =>
        Object.assign(side(piece, n, { size: "medium", standIn: lent[index], tag: "button" }), {
          name: `page-${index}`,
          onclick: () => element.enlarge(index),
        }),
      ),
    );
    const changed = sides.flatMap(({ piece, n }, index) => (piece.sides[n] === before[index]?.piece.sides[n] ? [] : [index]));
    // An answer may be on a page that is scrolled out of sight.
    if (before.length && changed.length === 1) reveal(pages.children[changed[0]], element.parentElement);
    enlarged.follow();
  };
  return element;
}
