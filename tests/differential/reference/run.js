// Runs a batch of JavaScript cases, each in a context of its own with Karel's commands.
// Reads a JSON array of {name, text, world} and writes one of outcomes.
"use strict";

const fs = require("fs");
const util = require("util");
const vm = require("vm");

const MILLISECONDS_ALLOWED = 5000;
const FACINGS = ["east", "north", "west", "south"]; // each is a left turn from the one before
const STEPS = { east: [1, 0], north: [0, 1], west: [-1, 0], south: [0, -1] };
const COLORS = "black blue cyan dark_gray gray green light_gray magenta orange pink red white yellow".split(" ");
const INFINITE = -1;

/** @typedef {{avenues: number, streets: number, karel: number[], facing: string, bag: number, walls: string[],
 *     beepers: Object<string, number>, colors: Object<string, string>}} World */

/** @param {World} world @param {{actions: number}} counts @param {function(string): never} crash */
function commands(world, counts, crash) {
    const turned = (turns) => FACINGS[(FACINGS.indexOf(world.facing) + turns) % 4];
    const neighbour = (way) => world.karel.map((at, axis) => at + STEPS[way][axis]);
    const isClear = (turns) => {
        const way = turned(turns);
        const [x, y] = neighbour(way);
        const owner = way === "east" || way === "north" ? [x, y] : world.karel;
        const wall = `${owner},${STEPS[way][0] ? "west" : "south"}`;
        return x >= 1 && x <= world.avenues && y >= 1 && y <= world.streets && !world.walls.includes(wall);
    };
    const addBeepers = (count) => {
        const pile = (world.beepers[world.karel] ?? 0) + count;
        if (pile < 0) crash("no-beeper");
        if (count > 0 && world.bag === 0) crash("empty-bag");
        world.beepers[world.karel] = pile;
        if (world.bag !== INFINITE) world.bag -= count;
    };
    const colorName = (color) => {
        if (color === undefined || color === null) return undefined;
        const name = typeof color === "string" ? color.toLowerCase() : "";
        return COLORS.includes(name) || name === "purple" ? name : crash("runtime");
    };
    const actions = {
        move: () => (isClear(0) ? (world.karel = neighbour(world.facing)) : crash("blocked")),
        turnLeft: () => (world.facing = turned(1)),
        turnAround: () => (world.facing = turned(2)),
        turnRight: () => (world.facing = turned(3)),
        putBeeper: () => addBeepers(1),
        putBall: () => addBeepers(1),
        pickBeeper: () => addBeepers(-1),
        takeBall: () => addBeepers(-1),
        paint: (color) => (world.colors[world.karel] = colorName(color)),
        paintCorner: (color) => (world.colors[world.karel] = colorName(color)),
    };
    const names = { colorIs: (color) => world.colors[world.karel] === colorName(color) };
    const define = (name, run) => (names[name] = Object.defineProperty(run, "name", { value: name }));
    for (const [name, act] of Object.entries(actions)) define(name, (color) => void (act(color), counts.actions++));
    const addPair = (name, opposite, test) => {
        define(name, () => test());
        define(opposite, () => !test());
    };
    addPair("beepersPresent", "noBeepersPresent", () => world.beepers[world.karel] > 0);
    addPair("ballsPresent", "noBallsPresent", () => world.beepers[world.karel] > 0);
    addPair("beepersInBag", "noBeepersInBag", () => world.bag !== 0);
    for (const [side, turns] of Object.entries({ front: 0, left: 1, right: 3 }))
        addPair(`${side}IsClear`, `${side}IsBlocked`, () => isClear(turns));
    for (const way of FACINGS) {
        const word = way[0].toUpperCase() + way.slice(1);
        addPair(`facing${word}`, `notFacing${word}`, () => world.facing === way);
    }
    for (const color of COLORS) names[color.toUpperCase()] = color.toUpperCase();
    names.Color = Object.fromEntries([...COLORS, "purple"].map((color) => [color, color]));
    return names;
}

/** @param {{name: string, text: string, world: World}} job */
function run({ name, text, world }) {
    const outcome = { ending: "finished", line: 0, actions: 0, output: "", world, message: "" };
    const crashes = new WeakMap();
    const context = vm.createContext();
    const crash = (kind) => {
        const error = vm.runInContext("new Error()", context);
        crashes.set(error, kind);
        throw error;
    };
    const log = (...values) => void (outcome.output += util.format(...values).toWellFormed() + "\n");
    Object.assign(context, commands(world, outcome, crash), { console: { log, error: log, warn: log } });
    Object.assign(context, { println: (value = "") => log(String(value)) });
    let script;
    try {
        script = new vm.Script(`${text}\n;if (typeof start === "function") start();`, { filename: name });
        new vm.Script(text);
    } catch (error) {
        return { ...outcome, ending: "compile", message: error.message };
    }
    try {
        script.runInContext(context, { timeout: MILLISECONDS_ALLOWED, displayErrors: false });
    } catch (error) {
        outcome.message = util.inspect(error).split("\n")[0];
        outcome.ending = crashes.get(error) ?? "runtime";
        if (outcome.ending !== "runtime") outcome.line = Number(error.stack.split(`${name}:`)[1].split(":")[0]);
        if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") Object.assign(outcome, { ending: "limit", output: "" });
        if (outcome.message.includes("Maximum call stack")) outcome.ending = "stack";
    }
    return outcome;
}

process.stdout.write(JSON.stringify(JSON.parse(fs.readFileSync(0, "utf8")).map(run)));
