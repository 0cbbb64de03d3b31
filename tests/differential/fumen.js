// Compares Quadrille's fumen with the npm package tetris-fumen, on seeded codes.
// Usage: node fumen.js EXECUTABLE COUNT SEED, with the package on NODE_PATH. The exit status is 1 if any differ.
"use strict";
const { spawnSync } = require("child_process");
const { decoder, encoder, Field } = require("tetris-fumen");

const [executable, count, firstSeed] = [process.argv[2], Number(process.argv[3]), Number(process.argv[4])];
const KINDS = "IOTSZLJ";
const ROTATIONS = ["spawn", "right", "reverse", "left"];
const WORDS = ["", "DT cannon", "100% sure", "開幕テンプレ", "é ß ø", "a&b?c=d", '"quoted" \\', "🙂", "two\nlines"];

let state = 0;
function below(limit) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
}
const pick = (choices) => choices[below(choices.length)];

function randomRow(mayBeFull) {
    const cells = Array.from({ length: 10 }, () => (below(3) ? pick(KINDS + "XXX") : "_"));
    if (!mayBeFull || below(4)) cells[below(10)] = "_";
    return cells.join("");
}

const randomRows = (most, mayBeFull) => Array.from({ length: below(most + 1) }, () => randomRow(mayBeFull));

function randomPage(index) {
    const page = { flags: { lock: below(5) > 0, rise: below(6) === 0, mirror: below(6) === 0 } };
    if (index === 0 || below(6) === 0) page.field = Field.create(randomRows(23, true).join(""), below(3) ? undefined : randomRow(false));
    if (below(4)) page.operation = { type: pick(KINDS), rotation: pick(ROTATIONS), x: 2 + below(6), y: 2 + below(19) };
    if (below(3) === 0) page.comment = pick(WORDS) + pick(WORDS);
    return page;
}

function rowsOf(field) {
    const text = field.str({ reduced: true, garbage: false }).replaceAll("_", ".");
    return text ? text.split("\n") : [];
}

function quadrille(args, input) {
    const run = spawnSync(executable, ["tetris", ...args], { input, encoding: "utf8" });
    return run.stdout.trim() || run.stderr.trim();
}

function readsAlike() {
    const length = below(20) ? 1 + below(8) : 60 + below(80);
    const code = encoder.encode(Array.from({ length }, (_, index) => randomPage(index)));
    const pages = decoder.decode(code).map((page) => ({ well: rowsOf(page.field), comment: page.comment }));
    return [code, JSON.stringify({ pages }), quadrille(["fumen", code, "--json"])];
}

function writesAlike() {
    const rows = ["X_________", ...randomRows(19, false)];
    const well = rows.join("\n").replaceAll("_", ".");
    return [well, encoder.encode([{ field: Field.create(rows.join("")) }]), quadrille(["fumen", "--well", "-"], well)];
}

// The package must see in a solution's code the very cells that its steps name.
function solutionReadsAlike() {
    const bricks = Array.from({ length: 7 }, () => pick(KINDS)).join("");
    const way = JSON.parse(quadrille(["solve", "--well", "-", "--bricks", bricks, "--json"], "XXXX......\n".repeat(4)));
    const steps = way.steps.map((step) => step.kind + step.cells.map(([col, row]) => [col, 19 - row]).sort());
    const minos = decoder.decode(way.fumen).filter((page) => page.operation).map((page) => page.mino());
    return [bricks, minos.map((mino) => mino.type + mino.positions().map(({ x, y }) => [x, y]).sort()).join(), steps.join()];
}

let differences = 0;
for (const [title, compare, share] of [["read", readsAlike, 1], ["written", writesAlike, 0.1], ["solutions", solutionReadsAlike, 0.1]]) {
    const total = Math.ceil(count * share);
    let differing = 0;
    for (let seed = firstSeed; seed < firstSeed + total; seed++) {
        state = Math.imul(seed + 1, 2654435761) >>> 0;
        const [input, wanted, found] = compare();
        if (wanted !== found && differing++ < 3) console.log(`seed ${seed}: ${input}\n  wanted ${wanted}\n  found  ${found}`);
    }
    console.log(`fumen, ${title}: ${differing} of ${total} differ`);
    differences += differing;
}
process.exit(differences ? 1 : 0);
