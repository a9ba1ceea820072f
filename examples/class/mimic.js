// A duel bot in JavaScript. It reads one line of JSON for each move, and prints one line.
const readline = require("node:readline");

/**
 * Strikes a foe who is spent or has just rested, and otherwise repeats the foe's last move.
 * @param {{ legal_moves: string[], foe: { stamina: number }, history: string[][] }} view
 */
function choose(view) {
  const last = view.history.at(-1)?.[1] ?? "half";
  const wanted = view.foe.stamina === 0 || last === "rest" ? ["strike", "half"] : [last];
  return wanted.find((move) => view.legal_moves.includes(move)) ?? "rest";
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(choose(JSON.parse(line)));
});
