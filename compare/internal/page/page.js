
// The page's players, and its links into closed criteria and panels.

const SECONDS_IN_A_STEP = 1 / 30;
const reels = new Map();

function reelNamed(name) {
  if (!reels.has(name)) reels.set(name, openReel(document.getElementById(`reel-${name}`).content.textContent));
  return reels.get(name);
}

// Player runs the films of one criterion side by side. Time 0 is the deciding moment in each.
class Player {
  constructor(element, screens) {
    const { frames, inputs } = screens[0].film;
    this.screens = screens;
    this.start = frames[0].time;
    this.end = frames.at(-1).time;
    this.controls = document.getElementById("controls").content.firstElementChild.cloneNode(true);
    this.slider = Object.assign(this.part("input"), { min: this.start, max: this.end });
    this.part(".moment").textContent = element.dataset.moment;
    for (const input of inputs) this.addMark(input.time, "input");
    this.addMark(0, "deciding");
    if (frames.length < 8 * (this.end - this.start)) this.controls.append(`This film has ${frames.length} frames.`);
    this.listen(element);
    element.append(this.controls);
    element.classList.add("live");
    this.show(0);
  }

  part(selector) {
    return this.controls.querySelector(selector);
  }

  addMark(time, kind) {
    const mark = Object.assign(document.createElement("i"), { className: kind });
    mark.style.left = `${(100 * (this.clamped(time) - this.start)) / (this.end - this.start || 1)}%`;
    this.part(".marks").append(mark);
  }

  listen(element) {
    const back = () => this.seek(this.time - SECONDS_IN_A_STEP);
    const forward = () => this.seek(this.time + SECONDS_IN_A_STEP);
    this.part(".play").onclick = () => this.toggle();
    this.part(".back").onclick = back;
    this.part(".forward").onclick = forward;
    this.part(".moment").onclick = () => this.seek(0);
    this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
    element.querySelector(".screens").onclick = () => this.toggle();
    element.tabIndex = -1;
    element.onkeydown = (event) => {
      const toggle = event.target.matches("button") ? null : () => this.toggle();
      const action = { ArrowLeft: back, ArrowRight: forward, " ": toggle }[event.key];
      if (action && !event.altKey) {
        event.preventDefault();
        action();
      }
    };
  }

  clamped(time) {
    return Math.min(Math.max(time, this.start), this.end);
  }

  show(time) {
    this.slider.value = this.time = this.clamped(time);
    this.part("output").value = `${(this.time - this.start).toFixed(2)} s`;
    this.part(".moment").classList.toggle("now", Math.abs(this.time) < 0.15);
    const halfAStepOn = this.time + SECONDS_IN_A_STEP / 2 - 0.002;
    for (const { canvas, figure, reel, film } of this.screens) {
      paintFilm(canvas, figure.clientWidth * devicePixelRatio, reel, film, halfAStepOn);
    }
  }

  seek(time) {
    this.pause();
    this.show(time);
  }

  pause() {
    cancelAnimationFrame(this.request);
    this.request = null;
    this.part(".play").textContent = "Play";
  }

  // A film rests at its deciding moment, and plays from there as from its end: from the start.
  toggle() {
    if (this.request) return this.pause();
    const from = this.time === 0 || this.time >= this.end ? this.start : this.time;
    const began = performance.now();
    const next = () => {
      const time = from + (performance.now() - began) / 1000;
      if (time > this.end) return this.seek(0);
      this.show(time);
      this.request = requestAnimationFrame(next);
    };
    this.part(".play").textContent = "Pause";
    next();
  }
}

// The stills stay if the browser cannot open a reel, or if a game drew too much for a film.
async function addPlayer(element) {
  const screens = await Promise.all([...element.querySelectorAll("figure")].map(async (figure) => {
    const reel = await reelNamed(figure.dataset.reel);
    return { figure, reel, film: reel.films[reel.names[element.dataset.film]] };
  }));
  if (screens.some(({ film }) => film.frames.length === 0)) return;
  for (const screen of screens) screen.canvas = screen.figure.appendChild(document.createElement("canvas"));
  new Player(element, screens);
}

const inView = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    inView.unobserve(target);
    addPlayer(target);
  }
});
document.querySelectorAll(".films").forEach((element) => inView.observe(element));

function openPanel() {
  return document.querySelector(":target")?.closest(".panel");
}

function openTarget() {
  document.querySelector("details:target")?.setAttribute("open", "");
  openPanel()?.focus({ preventScroll: true }); // so that the keys scroll it
}
addEventListener("hashchange", openTarget);
openTarget();

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && openPanel()) location.hash = "close";
});

addEventListener("click", ({ target }) => {
  if (target.closest("a")) {
    setTimeout(openTarget); // a second click on a link changes no hash
  } else if (openPanel() && !target.closest(".panel")) {
    location.hash = "close";
  }
});
