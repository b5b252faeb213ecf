"""What a device did: the commands that it stored, by type, and its other requests, by route."""

from e2e.rig.hurry import FRAME

_WATCH = """{
  window.deeds = [];
  const { add, put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (value) {
    // A device acknowledges what it gets by itself, with no tap.
    const isDeed = this.name === "commands" && value.command.type !== "acknowledge";
    if (isDeed) deeds.push({ id: value.id, name: value.command.type });
    return add.apply(this, arguments);
  };
  IDBObjectStore.prototype.put = function (value) {
    const answered = value?.receipt && deeds.findIndex(({ id }) => id === value.id);
    const settle = () => {
      // An earlier command that has no receipt by now was replaced in the outbox.
      for (const deed of deeds.slice(0, answered + 1)) if (deed.id) deed.isOver = true;
      if (deeds[answered]) deeds[answered].refusal = value.receipt.code;
    };
    if (value?.receipt) this.transaction.addEventListener("complete", settle);
    return put.apply(this, arguments);
  };
  const { fetch } = window;
  window.fetch = async (route, options) => {
    if (options?.method !== "POST" || route === "/api/sync") return fetch(route, options);
    const deed = { name: route.replace(/\\/[0-9a-f]{8,}/, "") };
    deeds.push(deed);
    const response = await fetch(route, options);
    Object.assign(deed, { isOver: true, refusal: response.ok ? undefined : response.status });
    return response;
  };
}"""
_TAKE = "deeds.splice(0).map(({name, refusal}) => refusal ? `${name} refused: ${refusal}` : name)"


def watched(device):
    """For a device that is yet to be opened."""
    device.launch()
    device.context.add_init_script(_WATCH)
    return device


def deeds_of(device, at_least=1):
    """Those since the last call, once the server has answered them and the screen shows it."""
    page = device.page
    page.wait_for_function(
        "(least) => deeds.length >= least && deeds.every((one) => one.isOver)", arg=at_least
    )
    page.evaluate(FRAME)
    return page.evaluate(_TAKE)
