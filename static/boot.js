// Starts the app. It imports nothing, so that it can recover when a file of the app is missing.

import("./main.js")
  .then((main) => main.start())
  .catch(async (error) => {
    console.error(error);
    document.getElementById("broken")?.removeAttribute("hidden");
    // The page may have been kept from a build whose files the server no longer has.
    const { build } = await (await fetch("/healthz")).json();
    // Only once, since a proxy may serve the same old page again.
    if (build === document.documentElement.dataset.build || build === history.state) return;
    history.replaceState(build, "");
    location.reload();
  });
