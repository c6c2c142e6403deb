// Reading a page aloud with the browser's own voices. The control shows only where one speaks its language.
(() => {
  const speech = window.speechSynthesis;
  if (!speech) return;
  // The control in use, and the sentences that it has still to speak.
  let reading = null;

  function voiceFor(language) {
    const tag = (text) => text.toLowerCase().replace("_", "-");
    const wanted = tag(language === "en" ? "en-GB" : language);
    // A voice on this device keeps the case's text off the internet, so it comes first.
    const rank = (voice) => 4 * voice.localService + 2 * (tag(voice.lang) === wanted) + voice.default;
    return speech
      .getVoices()
      .filter((voice) => tag(voice.lang).split("-")[0] === wanted.split("-")[0])
      .sort((a, b) => rank(b) - rank(a))[0];
  }

  function offerControls() {
    if (reading && !reading.control.isConnected) stop();
    for (const control of document.querySelectorAll(".read-aloud")) {
      control.classList.toggle("voiced", Boolean(voiceFor(control.dataset.voice)));
    }
    for (const box of document.querySelectorAll("[data-speak-automatically]")) {
      box.checked = Boolean(stored.get("speak-automatically"));
    }
  }

  // Sentence by sentence: some browsers cut a long utterance short, and some cannot pause inside one.
  function sentencesOf(control) {
    const page = control.closest("[data-page]") ?? control.closest(".on-stage");
    const text = [...page.querySelectorAll("[data-spoken]")].map((part) => part.innerText).join("\n");
    const broken = text.replace(/(\b(?:Mrs?|Dr|St|M|Mme))?[.] +/g, (whole, title) => (title ? whole : "\n"));
    return broken
      .split("\n")
      .map((sentence) => sentence.trim())
      .filter(Boolean);
  }

  function speakNext() {
    if (!reading.sentences.length) return stop();
    const utterance = new SpeechSynthesisUtterance(reading.sentences[0]);
    utterance.voice = voiceFor(reading.control.dataset.voice);
    utterance.lang = utterance.voice.lang;
    utterance.onend = () => {
      if (reading?.utterance !== utterance) return;
      reading.sentences.shift();
      speakNext();
    };
    utterance.onerror = ({ error }) => {
      if (reading?.utterance !== utterance) return;
      if (error === "not-allowed") waitForATap();
      else stop();
    };
    reading.utterance = utterance;
    reading.control.classList.remove("paused", "refused");
    reading.control.classList.add("speaking");
    speech.speak(utterance);
  }

  function pause() {
    reading.utterance = null;
    reading.control.classList.replace("speaking", "paused");
    speech.cancel();
  }

  // Browsers keep a page silent until somebody has touched it.
  function waitForATap() {
    pause();
    reading.control.classList.add("refused");
  }

  function stop() {
    reading?.control.classList.remove("speaking", "paused", "refused");
    reading = null;
    speech.cancel();
  }

  function start(control) {
    stop();
    reading = { control, sentences: sentencesOf(control) };
    speakNext();
  }

  document.addEventListener("click", (event) => {
    const control = event.target.closest("[data-speak]")?.closest(".read-aloud");
    if (!control) return reading?.control.matches(".refused") && speakNext();
    if (reading?.control !== control) start(control);
    else if (reading.utterance) pause();
    else speakNext();
  });
  document.addEventListener("change", ({ target }) => {
    if (!target.matches("[data-speak-automatically]")) return;
    stored.set("speak-automatically", target.checked);
    if (target.checked) start(target.closest(".read-aloud"));
    else stop();
  });
  document.addEventListener("table:updated", offerControls);
  document.addEventListener("table:staged", () => {
    offerControls();
    const control = document.querySelector(".shared-screen #stage .read-aloud.voiced");
    if (control && stored.get("speak-automatically")) start(control);
  });
  window.addEventListener("pagehide", stop);
  speech.addEventListener?.("voiceschanged", offerControls);
  offerControls();
})();
