"use strict";
const byId = (id) => document.getElementById(id);
const { steps, maps, files } = JSON.parse(byId("data").textContent);
const MOST_HISTORY = 200;
const OUTPUT = -1;
let current = 0;
let shownFile = null;

// Text only ever enters the page through textContent.
function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

const rowOf = (index, place) => (place === OUTPUT ? steps[index].output : steps[index].inputs[place]);
const lineOf = (step) => `${step.file.split(/[\\/]/).pop()}:${step.line}`;
const laneName = (row, lane) => (row.values.length > 1 ? `${row.name} lane ${lane}` : row.name);

function laneText(row, lane) {
  if (!byId("hex").checked || row.width === 1) return row.values[lane];
  const digits = row.width / 4;
  return "0x" + row.hex.substr(lane * digits, digits).match(/../g).reverse().join("");
}

// The lanes of earlier steps' outputs that hold the bits of an input lane.
function producers(row, lane) {
  const found = [];
  for (const [index, start, size, offset] of row.origins) {
    const output = steps[index].output;
    const low = Math.max(lane * row.width, 8 * start) + 8 * (offset - start);
    const high = Math.min((lane + 1) * row.width, 8 * (start + size)) + 8 * (offset - start);
    if (low >= high) continue;
    if (!output) {
      found.push([index, null]);
      continue;
    }
    const end = Math.min(Math.ceil(high / output.width), output.values.length);
    for (let each = Math.floor(low / output.width); each < end; each++) found.push([index, each]);
  }
  return found;
}

function showHistory(place, lane) {
  const list = byId("history");
  const seen = new Set();
  list.replaceChildren();
  byId("asked").textContent = `Where ${laneName(rowOf(current, place), lane)} came from`;

  function entry(depth) {
    const item = add(list, "li");
    item.style.paddingLeft = `${2 * Math.min(depth, 16)}ch`;
    return item;
  }
  function input(index, at, each, depth) {
    const row = rowOf(index, at);
    const earlier = producers(row, each);
    if (!earlier.length && list.children.length < MOST_HISTORY) {
      entry(depth).textContent = `${laneName(row, each)} = ${laneText(row, each)}, an input or a constant`;
    }
    for (const [step, outputLane] of earlier) output(step, outputLane, depth);
  }
  function output(index, each, depth) {
    if (list.children.length >= MOST_HISTORY) return;
    const step = steps[index];
    const item = entry(depth);
    add(item, "button", `#${index} ${step.name}`).onclick = () => show(index, each === null ? null : [OUTPUT, each]);
    const value = each === null ? "" : ` ${laneName(step.output, each)} = ${laneText(step.output, each)}`;
    add(item, "span", value);
    add(item, "span", ` ${lineOf(step)}${seen.has(`${index}:${each}`) ? ", as above" : ""}`, "faint");
    if (each === null || seen.has(`${index}:${each}`)) return;
    seen.add(`${index}:${each}`);
    for (const [at, source] of maps[step.map][each]) input(index, at, source, depth + 1);
  }

  if (place === OUTPUT) output(current, lane, 0);
  else input(current, place, lane, 0);
  if (list.children.length >= MOST_HISTORY) entry(0).textContent = "Cut here. Click a step to go on from it.";
}

function showSource(step) {
  const pane = byId("source");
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
  byId("place").textContent = lineOf(step);
}

// `choice` is a row's place and a lane of it, or null.
function show(index, choice = null) {
  current = byId("slider").value = Math.max(0, Math.min(index, steps.length - 1));
  const step = steps[current];
  const lit = choice ? [choice, ...(choice[0] === OUTPUT ? maps[step.map][choice[1]] : [])] : [];
  const places = [...step.inputs.keys(), ...(step.output ? [OUTPUT] : [])];
  const texts = places.map((place) => rowOf(current, place)).map((row) => row.values.map((_, lane) => laneText(row, lane)));
  const widest = Math.max(2, ...texts.flat().map((text) => text.length));
  showSource(step);
  byId("step").textContent = `#${current} ${step.name} ${step.constants}`.trim();
  byId("flags").textContent = step.fault
    ? `Fault: ${step.fault}`
    : [step.events && `It ${step.events}`, step.flags && `New flags: ${step.flags}`].filter(Boolean).join(". ");
  byId("flags").className = step.fault ? "alarm" : "";
  byId("rows").replaceChildren();
  places.forEach((place, position) => {
    const row = rowOf(current, place);
    const box = add(byId("rows"), "div", row.name, place === OUTPUT ? "row output" : "row");
    const from = [...new Set((row.origins ?? []).map(([earlier]) => `#${earlier}`))].slice(0, 8).join(" ");
    add(box, "span", ` ${row.type}${from && `, from ${from}`}`, "faint");
    const lanes = add(box, "div", "", "lanes");
    texts[position].forEach((text, lane) => {
      const isLit = lit.some(([at, each]) => at === place && each === lane);
      const cell = add(lanes, "button", "", isLit ? "lane lit" : "lane");
      add(cell, "small", lane);
      add(cell, "span", text);
      cell.style.width = `calc(${widest}ch + .8rem)`;
      cell.onclick = () => show(current, [place, lane]);
      if (choice && choice[0] === place && choice[1] === lane) cell.focus();
    });
  });
  byId("asked").textContent = "";
  byId("history").replaceChildren();
  if (choice) showHistory(...choice);
}

function nextLine(direction) {
  let index = current;
  while (steps[index] && lineOf(steps[index]) === lineOf(steps[current])) index += direction;
  return index;
}

document.onkeydown = (event) => {
  const index = {
    ArrowLeft: current - 1,
    ArrowRight: current + 1,
    ArrowUp: nextLine(-1),
    ArrowDown: nextLine(1),
    Home: 0,
    End: steps.length - 1,
  }[event.key];
  if (index === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(index);
};
byId("back").onclick = () => show(current - 1);
byId("forward").onclick = () => show(current + 1);
byId("slider").oninput = (event) => show(Number(event.target.value));
byId("hex").onchange = () => show(current);
show(0);
