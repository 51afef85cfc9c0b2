let current = 0;
let choice = null; // a row of the current step, and a lane of it
let followed = null; // the number of the lane last chosen, which stepping keeps
let shownFile = null;
let addressTimer = null;

function showSource(step) {
  const pane = byId("source");
  pane.parentElement.hidden = !step.file;
  if (shownFile !== step.file) {
    shownFile = step.file;
    pane.replaceChildren();
    let previous = null;
    for (const [line, text] of Object.entries(files[step.file])) {
      if (previous !== null && Number(line) !== previous + 1) add(pane, "div", "...", "faint");
      add(pane, "div", text).dataset.line = previous = Number(line);
    }
    if (previous === null) add(pane, "div", "The source is not available.", "faint");
  }
  pane.querySelector(".lit")?.classList.remove("lit");
  const lit = pane.querySelector(`[data-line="${step.line}"]`);
  if (lit) {
    lit.classList.add("lit");
    pane.scrollTop = lit.offsetTop - pane.clientHeight / 2;
  }
  byId("place").textContent = `${lineOf(step)}, in ${step.function}${step.note ? ` (${step.note})` : ""}`;
}

function draw() {
  const step = steps[current], rows = rowsOf(step), widest = widestOf(rows);
  const hadFocus = byId("state").contains(document.activeElement);
  showSource(step);
  byId("slider").value = current;
  byId("step").textContent = `#${current} ${step.name} ${step.constants ?? ""}`.trim();
  byId("flags").textContent = [
    step.fault && `Fault: ${step.fault}`,
    step.events && `It ${step.events}`,
    step.flags && `New flags: ${step.flags}`,
  ].filter(Boolean).join(". ");
  byId("flags").className = step.fault ? "alarm" : "";
  byId("rows").replaceChildren();
  const cells = rows.map((row, place) => drawRow(byId("rows"), row, widest, (lane) => choose(current, [place, lane])));
  [...byId("rows").children].slice(step.inputs.length).forEach((box) => box.classList.add("output"));
  byId("asked").textContent = choice ? `Where ${laneName(rows[choice[0]], choice[1])} came from` : "";
  byId("history").replaceChildren();
  if (!choice) return;
  for (const [place, lane] of [choice, ...feeds(step, ...choice)]) cells[place][lane].classList.add("lit");
  if (hadFocus) cells[choice[0]][choice[1]].focus({ preventScroll: true });
  drawHistory(byId("history"), current, rows[choice[0]], choice[1], choose);
}

// Browsers limit how often a page may change its address, and a notebook's frame has none.
function keepAddress() {
  clearTimeout(addressTimer);
  const address = `#step=${current}${choice ? `&row=${choice[0]}&lane=${choice[1]}` : ""}`;
  if (location.protocol !== "about:") addressTimer = setTimeout(() => history.replaceState(null, "", address), 100);
}

const clamped = (index) => Math.max(0, Math.min(index, steps.length - 1));

// Choosing the chosen lane again lets go of it.
function choose(index, wanted) {
  const isSame = index === current && String(wanted) === String(choice);
  [current, choice] = [index, isSame ? null : wanted];
  followed = choice && (rowsOf(steps[index])[choice[0]].values.length > 1 ? choice[1] : followed ?? 0);
  draw();
  keepAddress();
}

function go(index) {
  current = clamped(index);
  const step = steps[current], count = step.outputs[0]?.values.length ?? 0;
  const lane = count === 1 ? 0 : followed;
  choice = followed !== null && lane < count ? [step.inputs.length, lane] : null;
  draw();
  keepAddress();
}

function readAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const number = (name) => (/^\d+$/.test(asked.get(name)) ? Number(asked.get(name)) : null);
  current = clamped(number("step") ?? 0);
  const [place, lane] = [number("row") ?? steps[current].inputs.length, number("lane")];
  choice = rowsOf(steps[current])[place]?.values[lane] === undefined ? null : [place, lane];
  followed = choice && lane;
  draw();
}

function nextLine(direction) {
  let index = current;
  while (steps[index] && lineOf(steps[index]) === lineOf(steps[current])) index += direction;
  return index;
}

// A step matches if each word is one of its lanes' values or names, or is a part of its name or remarks.
function matches(step, words, withSource) {
  const { name, constants, events, flags, fault } = step;
  const source = withSource ? [lineOf(step), step.function, files[step.file][step.line]] : [];
  const text = [name, constants, events, flags, fault && `fault ${fault}`, ...source].join(" ").toLowerCase();
  const holds = (row, word) => row.values.includes(word) || row.names?.some((each) => each.toLowerCase() === word);
  return words.every((word) => text.includes(word) || rowsOf(step).some((row) => holds(row, word)));
}

// A direction of 0 stays at the current step if that matches.
function search(direction) {
  const query = byId("search").value.trim().toLowerCase();
  byId("found").textContent = "";
  if (/^#\d+$/.test(query)) return go(Number(query.slice(1)));
  if (!query) return;
  const words = query.split(/\s+/);
  const matching = (withSource) => [...steps.keys()].filter((index) => matches(steps[index], words, withSource));
  let found = matching(false); // a line that names an intrinsic has other steps too
  if (!found.length) found = matching(true);
  const next = direction < 0
    ? found.findLast((index) => index < current) ?? found.at(-1)
    : found.find((index) => index >= current + direction) ?? found[0];
  byId("found").textContent = found.length ? `${found.indexOf(next) + 1} of ${found.length}` : "No step";
  if (found.length) go(next);
}

function followOutput(row, lane) {
  const [last] = producers(row, lane).slice(-1);
  if (last) {
    choice = null;
    choose(last[0], last[2] === null ? null : last.slice(1));
  }
  // The step's own lane may be only a part of the output, or a place that the output was copied from.
  const name = laneName(row, lane);
  const unknown = row.isMemory ? `No step wrote ${name}.` : `The trace does not link ${name} to a step.`;
  byId("asked").textContent = last ? `Where ${name} came from` : unknown;
  byId("history").replaceChildren();
  if (last) drawHistory(byId("history"), null, row, lane, choose);
  byId(last ? "state" : "asked").scrollIntoView({ block: "nearest" });
}

// They may be long, so they are drawn only while they are open.
function drawValues() {
  for (const [id, rows] of Object.entries({ inputs, outputs })) {
    const box = byId(id)?.querySelector(".values");
    box?.replaceChildren();
    if (!byId(id)?.open) continue;
    const canFollow = id === "outputs" && steps.length && !cut;
    for (const row of rows) drawRow(box, row, widestOf([row]), canFollow && ((lane) => followOutput(row, lane)));
  }
}

function drawAll() {
  drawValues();
  if (steps.length) draw();
}

for (const details of document.querySelectorAll("details")) details.ontoggle = drawValues;
if (outputs.length) byId("outputs").open = outputs.reduce((count, row) => count + row.values.length, 0) <= 64;
let width = innerWidth; // a phone's keyboard changes the height alone
onresize = () => {
  if (width !== innerWidth) drawAll();
  width = innerWidth;
};
if (steps.length) {
  document.onkeydown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target === byId("search")) {
      if (event.key === "Enter") search(event.shiftKey ? -1 : 1);
      return;
    }
    const index = {
      ArrowLeft: current - 1,
      ArrowRight: current + 1,
      ArrowUp: nextLine(-1),
      ArrowDown: nextLine(1),
      Home: 0,
      End: steps.length - 1,
    }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    go(index);
  };
  byId("back").onclick = () => go(current - 1);
  byId("forward").onclick = () => go(current + 1);
  byId("last")?.addEventListener("click", () => go(steps.length - 1));
  byId("slider").oninput = (event) => go(Number(event.target.value));
  byId("search").oninput = () => search(0);
  byId("hex").onchange = drawAll;
  onhashchange = readAddress;
  readAddress();
}
