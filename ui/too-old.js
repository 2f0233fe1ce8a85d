// Tells a browser that is too old for the site so, in place of the app. It must run in any browser,
// so it keeps to old JavaScript. The build puts MESSAGES above this.

/* global MESSAGES */

function isNewEnough() {
  try {
    // The smallest module. Older browsers refuse it under the site's content security policy.
    const module = new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
    return Boolean(module) && "BroadcastChannel" in window && "inert" in HTMLElement.prototype;
    // oxlint-disable-next-line no-unused-vars -- an old browser needs the name
  } catch (error) {
    return false;
  }
}

if (!isNewEnough()) {
  const message = document.createElement("p");
  message.textContent = MESSAGES[navigator.language.split("-")[0]] || MESSAGES.en;
  message.style.padding = "24px";
  // The app starts only if it finds its element.
  document.body.replaceChild(message, document.getElementById("app"));
}
