// The server writes times in its own zone, and names it. This puts them in the viewer's.
(() => {
  const day = { day: "numeric", month: "short", year: "numeric" };
  const FORMATS = { day, moment: { ...day, hour: "2-digit", minute: "2-digit", timeZoneName: "short" } };
  const language = document.documentElement.lang;
  const locale = navigator.languages.find((one) => one.startsWith(language)) ?? language;

  for (const time of document.querySelectorAll("time[data-local]")) {
    time.textContent = new Date(time.dateTime).toLocaleString(locale, FORMATS[time.dataset.local]);
  }
  // So that a filter's days begin at the viewer's midnight.
  const zone = document.querySelector("input[name=zone]");
  if (zone) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
})();
