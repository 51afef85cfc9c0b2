// Rows of lanes, and their histories. A step's rows are numbered: its inputs, then its outputs.
const byId = (id) => document.getElementById(id);
const { steps, maps, files, inputs, outputs, cut } = JSON.parse(byId("data").textContent);
const MOST_HISTORY = 200;

// Text only ever enters the page through textContent.
function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

const rowsOf = (step) => [...step.inputs, ...step.outputs];
const lineOf = (step) => step.file && `${step.file.split(/[\\/]/).pop()}:${step.line}`;

function laneName(row, lane) {
  if (row.names) return row.names[lane];
  if (row.values.length === 1) return row.name;
  return row.isMemory ? `${row.name}[${lane}]` : `${row.name} lane ${lane}`;
}

function laneText(row, lane) {
  if (!byId("hex").checked || row.width === 1 || row.values[lane] === "?") return row.values[lane];
  const digits = row.width / 4;
  return "0x" + row.hex.substr(lane * digits, digits).match(/../g).reverse().join("");
}

// The lanes of its inputs that feed a lane of one of a step's outputs, as [row, lane].
function feeds(step, place, lane) {
  if (place < step.inputs.length) return [];
  if (place === step.inputs.length) return maps[step.map][lane];
  return step.inputs.flatMap((row, at) => row.values.map((_, each) => [at, each]));
}

// The lanes of earlier steps that hold the bits of a lane, as [step, row, lane]. The lane is null if the step does
// not show it, as past the start of a long memcpy.
function producers(row, lane) {
  const found = [];
  const pitch = (of) => of.stride ?? of.width; // a predicate may have several bits for each lane
  for (const [index, start, size, offset] of row.origins) {
    const low = Math.max(lane * pitch(row), 8 * start) + 8 * (offset - start);
    const high = Math.min(lane * pitch(row) + row.width, 8 * (start + size)) + 8 * (offset - start);
    if (low >= high) continue;
    const step = steps[index];
    const place = step.inputs.length + (row.isMemory ? step.outputs.length - 1 : 0);
    const output = step.outputs.length && rowsOf(step)[place];
    const first = output && Math.floor(low / pitch(output));
    if (!output || first >= output.values.length) {
      found.push([index, place, null]);
      continue;
    }
    const end = Math.min(Math.ceil(high / pitch(output)), output.values.length);
    for (let each = first; each < end; each++) found.push([index, place, each]);
  }
  return found;
}

// `go` takes a step's index, and a row and a lane of it or null. With no `index`, the row is one of the function's outputs.
function drawHistory(list, index, row, lane, go) {
  const seen = new Set();
  const isFull = () => list.children.length >= MOST_HISTORY;

  function entry(depth) {
    const item = add(list, "li");
    item.style.marginLeft = `min(${2 * depth}ch, 40%)`;
    return item;
  }
  function input(row, each, depth) {
    const earlier = producers(row, each);
    if (!earlier.length && !isFull()) {
      // Not always an input or a constant: counting a loop and subtracting pointers are no steps.
      const origin = row.values[each] === "?" ? "never written" : "from no earlier step";
      entry(depth).textContent = `${laneName(row, each)} = ${laneText(row, each)}, ${origin}`;
    }
    for (const producer of earlier) output(...producer, depth);
  }
  function output(number, at, each, depth) {
    if (isFull()) return;
    const step = steps[number], row = rowsOf(step)[at], key = `${number}:${at}:${each}`;
    const item = entry(depth);
    add(item, "button", `#${number} ${step.name}`, "link").onclick = () => go(number, each === null ? null : [at, each]);
    add(item, "span", each === null ? ` ${step.constants ?? ""}` : ` ${laneName(row, each)} = ${laneText(row, each)}`);
    if (each !== null && row.values[each] === "?") add(item, "strong", ", undefined");
    add(item, "span", ` ${lineOf(step)}${seen.has(key) ? ", as above" : ""}`, "faint");
    if (each === null || seen.has(key)) return;
    seen.add(key);
    for (const [from, source] of feeds(step, at, each)) input(step.inputs[from], source, depth + 1);
  }

  if (index === null || steps[index].inputs.includes(row)) input(row, lane, 0);
  else output(index, rowsOf(steps[index]).indexOf(row), lane, 0);
  if (isFull()) entry(0).textContent = "Cut here. Click a step to go on from it.";
}

function widestOf(rows) {
  const widths = rows.map((row) => row.values.reduce((most, _, lane) => Math.max(most, laneText(row, lane).length), 2));
  return Math.max(2, ...widths);
}

// Draws a row under its name, and returns its cells. Lanes fold at a power of two, so that blocks stay in line.
function drawRow(parent, row, widest, onclick) {
  const box = add(parent, "div", "", "row");
  const heading = add(box, "div", row.name, "name");
  const from = [...new Set((row.origins ?? []).map(([earlier]) => `#${earlier}`))];
  add(heading, "span", ` ${row.type}${from.length ? `, from ${from.slice(0, 8).join(" ")}` : ""}${from.length > 8 ? " ..." : ""}`, "faint");
  const lanes = add(box, "div", "", "lanes");
  // Of `src[4]` or `result.val[1][3]`, what tells it from its neighbours.
  const labels = row.names?.map((name) => (row.name.includes(", ") ? name : name.replace(/^[^[+]*| /g, "")));
  const longest = Math.max(...(labels ?? [`${row.values.length}`]).map((label) => label.length));
  const pixels = Math.ceil(Math.max(7.9 * widest, 6.1 * longest)) + 7;
  const across = 2 ** Math.max(0, Math.floor(Math.log2(parent.clientWidth / (pixels + 1))));
  lanes.style.gridTemplateColumns = `repeat(${across}, ${pixels}px)`;
  const cells = row.values.map((value, lane) => {
    const cell = add(lanes, onclick ? "button" : "div", "", "lane");
    cell.classList.toggle("on", row.width === 1 && value === "1");
    cell.classList.toggle("undefined", value === "?");
    add(cell, "small", labels?.[lane] ?? lane);
    add(cell, "span", laneText(row, lane));
    if (onclick) cell.onclick = () => onclick(lane);
    return cell;
  });
  if (row.omitted) add(box, "div", `and ${row.omitted.toLocaleString("en")} more, which --json lists`, "faint");
  return cells;
}
