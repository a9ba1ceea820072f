// Replays the fight of the chosen cell. A browser runs this as it is, so its types are comments.

/**
 * A round holds both actions, both healths and both staminas. Round 0 is the start.
 * @typedef {object} Replay
 * @property {string[]} names
 * @property {string[][]} rounds
 * @property {number | null} winner
 * @property {string} result
 * @property {string} tally
 */

const ROUND_MS = 280;
const IDLE_ROUNDS = 8;

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const data = JSON.parse(part("data").textContent ?? "");
/** @type {Record<string, Replay>} */
const replays = data.replays;
/** @type {Record<string, string>} */
const actions = data.actions;
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const slider = /** @type {HTMLInputElement} */ (part("round"));
const numbers = new Intl.NumberFormat(document.documentElement.lang);

/** @type {Replay} */
let fight;
let timer = 0;

/** @param {number} number */
function show(number) {
  const [start, round] = [fight.rounds[0], fight.rounds[number]];
  const isOver = number === fight.rounds.length - 1;
  for (const seat of [0, 1]) {
    ["health", "stamina"].forEach((gauge, place) => {
      const at = 2 + 2 * place + seat;
      Object.assign(part(`${gauge}-${seat}`), { max: start[at], value: round[at] });
      part(`${gauge}-${seat}-left`).textContent = numbers.format(Number(round[at]));
    });
    const ending = fight.winner === seat ? "victor" : "fallen";
    const pose = isOver && fight.winner !== null ? ending : round[seat];
    part(`figure-${seat}`).setAttribute("href", `#pose-${pose}-${seat}`);
    part(`action-${seat}`).textContent = actions[round[seat]] ?? "";
  }
  slider.valueAsNumber = number;
  part("number").textContent = String(number);
  part("result").textContent = isOver ? fight.result : "";
  if (isOver) play(false);
}

/** Shows the next round, or the last if the fight is a stand-off from here on. */
function advance() {
  const [now, last] = [slider.valueAsNumber, fight.rounds.length - 1];
  /** @type {(number: number) => string} */
  const healths = (number) => fight.rounds[number].slice(2, 4).join();
  show(now >= IDLE_ROUNDS && healths(now - IDLE_ROUNDS) === healths(last) ? last : now + 1);
}

/** @param {boolean} isOn */
function play(isOn) {
  clearInterval(timer);
  timer = isOn ? setInterval(advance, ROUND_MS) : 0;
  part("play").textContent = part("play").dataset[isOn ? "pause" : "play"] ?? "";
}

for (const cell of document.querySelectorAll("[data-pair]")) {
  cell.addEventListener("click", () => {
    fight = replays[cell.getAttribute("data-pair") ?? ""];
    for (const seat of [0, 1]) part(`name-${seat}`).textContent = fight.names[seat];
    part("tally").textContent = fight.tally;
    slider.max = String(fight.rounds.length - 1);
    play(!matchMedia("(prefers-reduced-motion)").matches);
    show(0);
    dialog.showModal();
  });
}
part("play").addEventListener("click", () => {
  play(!timer);
  show(slider.value === slider.max ? 0 : slider.valueAsNumber);
});
slider.addEventListener("input", () => {
  play(false);
  show(slider.valueAsNumber);
});
dialog.addEventListener("close", () => play(false));
